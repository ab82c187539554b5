package org.salient.server.internal.json;

import static org.salient.server.internal.json.Values.byId;
import static org.salient.server.internal.json.Values.hex;
import static org.salient.server.internal.json.Values.ifAny;
import static org.salient.server.internal.json.Values.ifTrue;
import static org.salient.server.internal.json.Values.list;
import static org.salient.server.internal.json.Values.unless;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Display;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.UnitType;
import org.salient.model.Weather;

/** What is on the table in one state, live or replayed. */
public final class SceneJson {
  private static final Set<String> FACTS_WITH_OWN_KEY =
      Set.of("name", "power", "country", "type", "kind", "size", "strength", "move");

  private final State state;
  private final Board board;
  private final Powers powers;
  private final Displays displays;
  private final Faces faces;

  public SceneJson(State state) {
    this.state = state;
    this.board = Board.of(state);
    this.powers = board.powers();
    this.displays = new Displays(state);
    this.faces = Faces.of(state);
  }

  public Picture picture(int position) {
    List<Unit> units = board.units();
    Impulse impulse = Impulse.of(state);
    Data fields =
        Data.map(
            "position", position,
            "turn", state.turn(),
            "date", Calendar.of(state).label(state.turn()),
            "step", state.step(),
            "impulse", impulse.side().map(side -> impulse(impulse, side)).orElse(null),
            "powers", list(powers.all(), this::power),
            "unitTypes", unitTypes(units),
            "weather", byId(board.map().weatherZones(), zone -> zone, Weather.of(state)::in),
            "score", list(powers.sides(), this::score),
            "objectives", MapJson.ids(Score.of(state).objectives()),
            "figures", byId(powers.inPlay(), Power::id, it -> displays.notes(Display.FIGURES, it)));
    List<String> ids = powers.all().stream().map(Power::id).toList();
    Layer control = faces.control(() -> new Layer(board.map().grid(), ids, board::controllerIndex));
    return new Picture(fields, byId(units, Unit::id, this::unit), control);
  }

  Data unit(Unit unit) {
    Faces.Marks marks =
        unit.isOnMap()
            ? new Faces.Marks(displays.isOutOfSupply(unit), badges(unit))
            : new Faces.Marks(false, List.of());
    return faces.unit(unit, marks, () -> face(unit, marks));
  }

  private Data face(Unit unit, Faces.Marks marks) {
    Location at = unit.location();
    return Data.map(
        "id", unit.id(),
        "name", unit.name(),
        "power", unit.power().id(),
        "country", unit.country(),
        "colour", powers.colour(unit),
        "type", unit.type().id(),
        "size", unit.size().isEmpty() ? "other" : unit.size(),
        "strength", unit.strength(),
        "move", unit.move(),
        "facts", otherFacts(unit),
        "hex", hex(board.map().grid(), at.hex()),
        "seaArea", at.seaArea().orElse(null),
        "box", unless(-1, at.box()),
        "aboard", at.carrier().orElse(null),
        "pool", at.pool().orElse(null),
        "arrives", unless(0, at.arrivalTurn()),
        "spent", ifTrue(unit.isSpent()),
        "outOfSupply", ifTrue(marks.outOfSupply()),
        "badges", ifAny(marks.badges()));
  }

  private static Data otherFacts(Unit unit) {
    Map<String, Data> facts = new LinkedHashMap<>(unit.facts().asMap());
    // A counter may print a rating that all units of its type share.
    unit.type().get("printed").asTexts().forEach(key -> facts.putIfAbsent(key, unit.get(key)));
    facts.keySet().removeAll(FACTS_WITH_OWN_KEY);
    return facts.isEmpty() ? Data.NULL : Data.of(facts);
  }

  private List<String> badges(Unit unit) {
    return displays.notes(Display.BADGES, unit).stream()
        .filter(note -> note.has("badge"))
        .map(note -> note.get("badge").asText())
        .toList();
  }

  /** A unit can outlive the module that defined its type. */
  private Data unitTypes(List<Unit> units) {
    Map<String, UnitType> types = new LinkedHashMap<>(UnitType.all(state.content()));
    units.forEach(unit -> types.putIfAbsent(unit.type().id(), unit.type()));
    return byId(types.values(), UnitType::id, SceneJson::unitType);
  }

  private static Data unitType(UnitType type) {
    return Data.map(
        "name", type.name(),
        "kind", Names.fold(type.kind().name()),
        "symbol", type.symbol(),
        "traits", type.traits(),
        "printed", ifAny(type.get("printed").asTexts()),
        "description", type.get("description"));
  }

  private Data power(Power power) {
    return Data.map(
        "id", power.id(),
        "name", power.name(),
        "adjective", power.adjective(),
        "side", power.side(),
        "seat", powers.inPlay().contains(power) ? powers.seat(power) : null,
        "colour", power.colour(),
        "atWarWith", list(powers.enemies(power), Power::id));
  }

  private Data score(String side) {
    Score score = Score.of(state);
    return Data.map(
        "side", side,
        "name", powers.sideName(side),
        "colour", powers.sideColour(side),
        "objectives", score.heldBy(side).size(),
        "bid", score.bid(side),
        "points", score.points(side));
  }

  private Data impulse(Impulse impulse, String side) {
    List<Data> actions =
        powers.inPlay().stream()
            .flatMap(it -> impulse.action(it).map(action -> action(impulse, it, action)).stream())
            .toList();
    return Data.map("number", impulse.number(), "side", side, "actions", actions);
  }

  private static Data action(Impulse impulse, Power power, String action) {
    return Data.map(
        "power", power.id(),
        "action", action,
        "limits", list(impulse.limits(power), id -> limit(impulse, power, id)));
  }

  private static Data limit(Impulse impulse, Power power, String id) {
    return Data.map(
        "id", id,
        "allowed", unless(Impulse.UNLIMITED, impulse.limit(power, id)),
        "left", unless(Impulse.UNLIMITED, impulse.left(power, id)));
  }
}
