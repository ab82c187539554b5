package org.salient.partisans.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Events;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Queries;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.land.Land;
import org.salient.model.land.Movement;
import org.salient.model.land.Supply;
import org.salient.model.map.Country;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Naval;

/** What partisans can and cannot do once they are on the map. */
final class Bands {
  private static final String TYPE = "partisan";

  /** The hexes that bands have taken, each with the power that gets it back when they leave. */
  private static final String GROUND = Partisans.ID + ".ground";

  private Bands() {}

  static void register(Registrar registrar) {
    registrar.contribute(
        Supply.SUPPLIED,
        (state, unit, tally) -> {
          if (unit.has(TYPE)) {
            tally.set(true, "Partisans live off the land");
          }
        });
    registrar.contribute(Movement.COST, Bands::step);
    registrar.contribute(Queries.ARRIVAL_HEXES, Bands::arrivals);
    for (String kind : List.of(Land.RAIL_MOVE, Naval.MOVE, Naval.EMBARK, Air.TRANSPORT)) {
      registrar.veto(kind, Bands::refuseTransport);
    }
    registrar.on(Events.CONTROL_CHANGED, Bands::noteGround);
    registrar.on(Events.IMPULSE_ENDED, (play, event) -> tidy(play));
    registrar.windDown(play -> sendHome(play, band -> true));
  }

  static List<Unit> all(State state) {
    return Board.of(state).onMap().stream().filter(unit -> unit.has(TYPE)).toList();
  }

  /** Partisans take no capital, objective or port. */
  static boolean mayHold(State state, int hex) {
    return Board.of(state)
        .map()
        .place(hex)
        .filter(it -> it.isCapital() || it.isPort() || Score.of(state).objectives().contains(it))
        .isEmpty();
  }

  static void raise(Play play, Unrest unrest, int hex) {
    List<Data> strengths = Partisans.table(play).get("strengths").asList();
    int strength = strengths.get(play.roll("partisan-strength", strengths.size()) - 1).asInt();
    Country country = unrest.country();
    Data facts =
        Data.map("name", "Partisans", "type", TYPE, "strength", strength, "move", 1)
            .with("power", unrest.sponsor().id())
            .with("country", country.id())
            .with("pool", Partisans.ID);
    Unit band = Units.create(play, Units.freeId(play, TYPE), facts, Location.at(hex));
    WorldMap map = Board.of(play).map();
    String text = "Partisans rise at " + map.describe(hex) + ", " + country.name() + ".";
    play.emit(
        Event.of(Partisans.RISING, text)
            .with("units", List.of(band.id()))
            .with("hex", map.grid().name(hex))
            .with("power", unrest.sponsor().id()));
    Control.take(play, hex, unrest.sponsor());
  }

  /** A band knows its country: any ground that can be crossed at all takes it one impulse. */
  private static void step(State state, Movement.Crossing crossing, Tally<Integer> tally) {
    Unit unit = crossing.unit();
    if (unit.has(TYPE) && tally.value() != Movement.IMPASSABLE) {
      boolean open = isAtHome(state, unit, crossing.to()) && mayHold(state, crossing.to());
      tally.set(open ? unit.move() : Movement.IMPASSABLE, "Partisans keep to their countryside");
    }
  }

  private static boolean isAtHome(State state, Unit band, int hex) {
    return Board.of(state)
        .map()
        .country(hex)
        .filter(it -> it.id().equals(band.country()))
        .isPresent();
  }

  private static void arrivals(State state, Unit unit, Tally<List<Integer>> tally) {
    HexGrid grid = Board.of(state).map().grid();
    List<Integer> secure =
        tally.value().stream().filter(hex -> state.get(GROUND, grid.name(hex)).isNull()).toList();
    if (secure.size() < tally.value().size()) {
      tally.set(secure, "Held only by partisans");
    }
  }

  private static Optional<String> refuseTransport(State state, Decision decision, Answer answer) {
    return !answer.isDone()
            && Board.of(state).units(answer.units()).stream().anyMatch(it -> it.has(TYPE))
        ? Optional.of("Partisans go on foot, and stay in their own country.")
        : Optional.empty();
  }

  private static void noteGround(Play play, Event change) {
    Board board = Board.of(play);
    List<Unit> units = board.unitsAt(board.map().locate(change.get("hex")));
    boolean bands = units.stream().anyMatch(unit -> unit.has(TYPE));
    play.set(GROUND, change.get("hex").asText(), bands ? change.get("from") : null);
  }

  /** Whether the enemy is still next to a band. Once its land is free, it has done its work. */
  static boolean hasCause(State state, Unit band) {
    Board board = Board.of(state);
    return band.hex() >= 0
        && isAtHome(state, band, band.hex())
        && IntStream.of(board.map().grid().within(band.hex(), 1))
            .anyMatch(hex -> board.isEnemyHex(hex, band.power()));
  }

  static void sendHome(Play play, Predicate<Unit> which) {
    all(play).stream().filter(which).toList().forEach(band -> Units.remove(play, band));
    tidy(play);
  }

  /** Forgets lost bands, and gives back the hexes that bands have left in enemy country. */
  private static void tidy(Play play) {
    Board board = Board.of(play);
    for (Unit unit : board.units()) {
      if (unit.has(TYPE) && !unit.isOnMap()) {
        Units.remove(play, unit);
      }
    }
    for (Map.Entry<String, Data> ground : play.table(GROUND).entrySet()) {
      int hex = board.map().locate(ground.getKey());
      Power occupier = board.powers().get(ground.getValue().asText());
      if (board.unitsAt(hex).stream().noneMatch(unit -> unit.has(TYPE))) {
        play.set(GROUND, ground.getKey(), null);
        if (board.unitsAt(hex).isEmpty()
            && board.isEnemyHex(hex, occupier)
            && IntStream.of(board.map().grid().within(hex, 1))
                .anyMatch(near -> board.isFriendlyHex(near, occupier))) {
          Control.assign(play, hex, occupier);
        }
      }
    }
  }
}
