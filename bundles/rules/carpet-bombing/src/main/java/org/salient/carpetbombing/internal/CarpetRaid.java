package org.salient.carpetbombing.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.salient.api.Distribution;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.Mission;
import org.salient.model.air.Raid;
import org.salient.model.map.WorldMap;

/** The mission. The air rules fly it; this says what its bombs do. */
final class CarpetRaid implements Mission {
  private final NavigableMap<Integer, List<Blast>> rows = new TreeMap<>();
  private final List<String> cover;
  private final double spentWorth;
  private final double tacticalWorth;
  private final double strategicWorth;

  CarpetRaid(Data table) {
    table.allowOnly("results", "cover", "advice");
    table
        .get("results")
        .asMap()
        .forEach(
            (factors, row) -> {
              if (row.size() == 0) {
                throw row.error("A row needs a result for each face of the die.");
              }
              rows.put(
                  Data.of(factors).at(row.origin()).asInt(),
                  row.asList().stream().map(Blast::of).sorted().toList());
            });
    cover = table.get("cover").asTexts();
    spentWorth = table.get("advice").get("spent").asDecimal().doubleValue();
    tacticalWorth = table.get("advice").get("tactical").asDecimal().doubleValue();
    strategicWorth = table.get("advice").get("strategic").asDecimal().doubleValue();
  }

  @Override
  public String id() {
    return CarpetBombing.ID;
  }

  @Override
  public String title() {
    return "Carpet bombing";
  }

  @Override
  public String help() {
    return "Bombers add up their strategic factors against the land units in a hex, and may leave"
        + " them spent or destroy some. Cities and rough country halve the factors.";
  }

  @Override
  public String rating() {
    return Air.STRATEGIC;
  }

  @Override
  public IntStream targets(State state, Power power) {
    Board board = Board.of(state);
    return board.powers().enemies(power).stream()
        .flatMap(enemy -> board.onMap(enemy).stream())
        .filter(unit -> unit.isLand() && unit.hex() >= 0)
        .mapToInt(Unit::hex);
  }

  @Override
  public String describeTargets() {
    return "a hex with an enemy land unit";
  }

  /** The enemy's land units in the hex, the cheapest first. */
  private static List<Unit> victims(State state, Raid raid) {
    Board board = Board.of(state);
    return board.unitsAt(raid.hex()).stream()
        .filter(unit -> unit.isLand() && board.powers().atWar(raid.power(), unit.power()))
        .sorted(Comparator.comparingInt(CarpetRaid::cost).thenComparingInt(Unit::strength))
        .toList();
  }

  private static int cost(Unit unit) {
    return Math.max(1, unit.rating("cost"));
  }

  private boolean hasCover(State state, int hex) {
    WorldMap map = Board.of(state).map();
    return map.isCity(hex) || cover.contains(map.terrain(hex));
  }

  private int factors(State state, Raid raid) {
    return (int) Math.round(raid.factors(state, rating()) / (hasCover(state, raid.hex()) ? 2 : 1));
  }

  private CombatRoll<Blast> roll(State state, Raid raid, int victims) {
    Map.Entry<Integer, List<Blast>> row = rows.floorEntry(factors(state, raid));
    List<Blast> faces = row == null || victims == 0 ? List.of(Blast.NONE) : row.getValue();
    return CombatRoll.of(
        id(), Distribution.die(faces.size()).map(face -> faces.get(face - 1).against(victims)));
  }

  @Override
  public Preview preview(State state, Raid raid) {
    List<Unit> victims = victims(state, raid);
    Preview preview =
        Preview.of("Carpet bombing of " + Board.of(state).map().describe(raid.hex()))
            .line(
                "Strategic factors, after weather",
                Phrases.number(raid.factors(state, rating())),
                id());
    if (hasCover(state, raid.hex())) {
      preview = preview.line("Cover", "halved", id());
    }
    return preview.odds(
        labels(victims), roll(state, raid, victims.size()).chances(state), blast -> blast.label);
  }

  @Override
  public double worth(State state, Raid raid) {
    List<Unit> victims = victims(state, raid);
    double perStrength = canBeAttacked(state, raid) ? spentWorth : 0;
    double forgone = raid.bombers().stream().mapToDouble(this::otherUse).sum();
    return roll(state, raid, victims.size())
            .chances(state)
            .expected(blast -> harm(blast, victims, perStrength))
        - forgone;
  }

  /** What a bomber would earn on the best of the missions that follow. */
  private double otherUse(Unit bomber) {
    return Math.max(
        tacticalWorth * bomber.rating(Air.TACTICAL), strategicWorth * bomber.rating(rating()));
  }

  private static double harm(Blast blast, List<Unit> victims, double perStrength) {
    if (blast == Blast.NONE) {
      return 0;
    }
    return victims.stream().limit(blast.losses).mapToInt(CarpetRaid::cost).sum()
        + perStrength
            * victims.stream().filter(unit -> !unit.isSpent()).mapToInt(Unit::strength).sum();
  }

  private static boolean canBeAttacked(State state, Raid raid) {
    Board board = Board.of(state);
    return Arrays.stream(board.map().grid().within(raid.hex(), 1))
        .mapToObj(board::unitsAt)
        .flatMap(List::stream)
        .anyMatch(it -> it.isLand() && board.powers().areFriends(it.power(), raid.power()));
  }

  @Override
  public void strike(Play play, Raid raid) {
    WorldMap map = Board.of(play).map();
    List<Unit> victims = victims(play, raid);
    String about =
        "Carpet bombing of %s, with %s"
            .formatted(map.describe(raid.hex()), Phrases.count(factors(play, raid), "factor"));
    Blast blast = roll(play, raid, victims.size()).roll(play, () -> about + ".", it -> it.label);
    play.emit(
        Event.of(id(), about + ": " + blast.label.toLowerCase(Locale.ROOT) + ".")
            .with("hex", map.grid().name(raid.hex()))
            .with("power", raid.power().id())
            .with("units", Units.ids(raid.bombers()))
            .with("losses", blast.losses));
    if (blast != Blast.NONE) {
      victims.forEach(unit -> Units.spend(play, unit));
    }
    if (blast.losses > 0) {
      losses(play, victims, blast.losses).forEach(unit -> Units.destroy(play, unit));
    }
  }

  private static List<Unit> losses(Play play, List<Unit> victims, int count) {
    Board board = Board.of(play);
    Unit senior = victims.get(victims.size() - 1);
    Decision which =
        Decision.of(
            CarpetBombing.LOSSES,
            board.powers().seat(senior.power()),
            "The bombs destroy %s. Which?".formatted(Phrases.count(count, "unit")),
            Form.pickSome(victims.stream().map(Unit::option).toList(), count, count));
    return board.units(
        play.ask(which.with("hex", board.map().grid().name(senior.hex()))).options());
  }

  private static String labels(List<Unit> units) {
    return Phrases.series(units.stream().map(Unit::label).toList());
  }
}
