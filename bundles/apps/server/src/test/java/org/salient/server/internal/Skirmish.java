package org.salient.server.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.salient.api.Audience;
import org.salient.api.Distribution;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.host.Documents;
import org.salient.host.MemoryCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Display;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Note;
import org.salient.model.Overlay;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.server.internal.http.Site;
import org.salient.storage.DataFiles;

/** A war of two turns. In each, red and then blue march a unit until they are done. */
final class Skirmish {
  static final String SECRET = "swordfish";

  private Skirmish() {}

  private record Module(String id, Consumer<Registrar> registration) implements GameModule {
    @Override
    public void register(Registrar registrar) {
      registration.accept(registrar);
    }
  }

  /** Marches east as far as it can. */
  private record Marcher(String id) implements Ai {
    @Override
    public Answer decide(Decision decision, Desk desk) {
      State state = desk.state();
      desk.explain("East is best.");
      desk.show("objectives/" + decision.seat(), Data.map("arrows", List.of()));
      if (decision.form() instanceof Form.Assign && decision.seat().equals("red")) {
        int column = Board.of(state).map().grid().column(Board.of(state).unit("red-1").hex());
        return column < 4 ? march("red-1", (column + 1) + ",0") : Answer.DONE;
      }
      return decision.defaultAnswer(state);
    }
  }

  static Answer march(String unit, String hex) {
    return Answer.assign(List.of(unit), hex);
  }

  static MemoryCatalog catalog() {
    byte[] content =
        Site.read(Objects.requireNonNull(Skirmish.class.getResource("/skirmish.yaml")));
    MemoryCatalog catalog = new MemoryCatalog();
    catalog.add(
        offer(
            Data.map("id", "skirmish", "base", true),
            DataFiles.parse("skirmish.yaml", content).asMap()),
        Optional.of(new Module("skirmish", Skirmish::register)));
    catalog.add(
        offer(Data.map("id", "marcher", "kind", "ai", "seats", "any"), Map.of()),
        Optional.of(new Marcher("marcher")));
    return catalog;
  }

  /** Installs an optional rule. Its descriptor needs only the keys that matter. */
  static void install(MemoryCatalog catalog, Data descriptor, Consumer<Registrar> registration) {
    Offer offer = offer(descriptor, Map.of());
    catalog.add(offer, Optional.of(new Module(offer.id(), registration)));
  }

  static Offer offer(Data keys, Map<String, Data> documents) {
    ModuleDescriptor module =
        ModuleDescriptor.parse(Data.map("kind", "rule", "version", "1").merge(keys));
    String hash = "%016x".formatted(keys.stableHash());
    return new Offer(module, hash, module.id(), module.base(), Documents.of(documents));
  }

  private static void register(Registrar registrar) {
    registrar.append("", Step.leaf("setup", "Set-up", Skirmish::setUp));
    registrar.append(
        "",
        Step.turns(
            "turn",
            "Turn",
            Step.leaf("dawn", "Dawn", Skirmish::dawn),
            Step.leaf("red", "Red marches", play -> march(play, "red")),
            Step.leaf("blue", "Blue marches", play -> march(play, "blue")),
            Step.leaf("dusk", "Dusk", Skirmish::dusk)));
    Display.FIGURES.add(
        registrar,
        (state, power) -> List.of(Note.of("Password", state.get("skirmish", "word").asText("?"))));
    Display.BADGES.add(
        registrar, (state, unit) -> List.of(Note.of("Boots", "worn").with("badge", "B")));
    Display.OVERLAYS.add(
        registrar,
        (state, power) ->
            List.of(
                Overlay.of("camps", "Camps")
                    .shade("Camp", "#ff0000", () -> camps(Board.of(state).onMap(power)))));
  }

  private static IntStream camps(List<Unit> units) {
    return units.stream().mapToInt(Unit::hex);
  }

  private static void setUp(Play play) {
    Board board = Board.of(play);
    Map<String, String> starts = Map.of("red", "1,0", "blue", "4,0");
    for (Power power : board.powers().all()) {
      Powers.setSeat(play, power, power.id());
      Control.setCountry(play, board.map().countries().named(power.id()), power, Control.HOME);
      int hex = board.map().locate(Objects.requireNonNull(starts.get(power.id())));
      Data facts = Data.map("power", power.id(), "type", "infantry", "strength", 3, "elite", 1);
      Units.create(play, power.id() + "-1", facts, Location.at(hex));
    }
  }

  private static void dawn(Play play) {
    Impulse.begin(play, "west");
    Impulse.choose(play, Powers.of(play).get("red"), Impulse.LAND, Map.of(Impulse.LAND_MOVES, 9));
    play.emit(Event.of(Events.TURN_BEGUN, "A turn begins."));
    play.set("skirmish", "word", SECRET, Audience.of("red"));
    play.emit(Event.of("password", "It is " + SECRET + ".").secret(Audience.of("red")));
  }

  private static void march(Play play, String seat) {
    Board board = Board.of(play);
    List<Option> units = board.onMap(board.powers().get(seat)).stream().map(Unit::option).toList();
    Answer answer =
        play.ask(
            Decision.of("march", seat, "March?", Form.assign(units, Skirmish::neighbours))
                .previewedBy(
                    (state, order) ->
                        Preview.of("A march")
                            .line("Mud", "-1", "skirmish")
                            .odds("Blisters", Distribution.die(2), Object::toString)));
    if (!answer.isDone()) {
      Unit unit = board.unit(answer.units().get(0));
      int hex = board.map().locate(answer.target());
      List.copyOf(board.unitsAt(hex)).forEach(enemy -> Units.destroy(play, enemy));
      Units.move(play, unit, hex);
      Control.set(play, hex, unit.power());
      play.emit(Event.of("march", unit.id() + " marches to " + answer.target()));
      play.again();
    }
  }

  private static List<Option> neighbours(State state, List<String> units) {
    Board board = Board.of(state);
    int from = board.unit(units.get(0)).hex();
    return Arrays.stream(board.map().grid().within(from, 1))
        .filter(hex -> hex != from && board.map().isLand(hex))
        .mapToObj(board::option)
        .toList();
  }

  private static void dusk(Play play) {
    if (play.turn() == 2) {
      play.finish(Data.map("winner", "draw", "text", "Night falls."));
    }
  }
}
