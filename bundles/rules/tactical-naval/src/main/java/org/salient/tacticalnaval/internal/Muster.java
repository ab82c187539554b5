package org.salient.tacticalnaval.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.tactics.Point;

/**
 * Lays out a war's combat as platforms.
 *
 * <p>Each side lists its {@code counters} as {@code [name, type, defence, anti-air, factors]},
 * where the factors are by sort of fire, and gives the {@code harm} that the tables promise each
 * sort. That harm is shared out as the punch of the platforms that fire. How much of it they
 * deliver is up to their doctrine.
 */
final class Muster {
  static final String TABLE = "tables/fleets-at-war";

  /** The type of a counter that is an aircraft. */
  static final String AIRCRAFT = "aircraft";

  private static final int WIDTH = 80_000;
  private static final int HEIGHT = 50_000;
  private static final int SPACING = 900;
  private static final int MOST_COUNTERS = 300;

  private final Data file;
  private final Data table;
  private final Data combat;
  private final Catalogue catalogue;
  private final Data round;
  private final double gap;

  Muster(Data file, Content content) {
    this.file = file;
    table = content.get(TABLE);
    catalogue = Catalogue.of(content, file);
    combat = file.get("combat").allowOnly("type", "weather", "surprise");
    Data rounds = table.get("rounds");
    round = rounds.get(combat.get("type").asId("type of combat", rounds.asMap().keySet()));
    double sight = BattleFile.part(BattleFile.weather(content, combat.get("weather")).get("sight"));
    gap = figure(round, "gap") * (round.get("in-sight").asBoolean(false) ? sight : 1);
  }

  /** The id of the platform for a side's counter, counted from 0. */
  static String id(String side, int counter) {
    return side.substring(0, 1) + (counter + 1);
  }

  Data expand() {
    Data sea =
        Data.map(
            "size", Data.list(WIDTH, HEIGHT),
            "weather", combat.get("weather"),
            "minutes", round.get("minutes"),
            "grain", table.get("grain"),
            "rescues", false);
    Data whole = file.with("sea", file.has("sea") ? sea.merge(file.get("sea")) : sea);
    for (String side : Fleet.SIDES) {
      whole = whole.with(side, new Squadron(side).expand());
    }
    return whole;
  }

  private static double figure(Data map, String key) {
    return Figures.amount(map.get(key), 0);
  }

  /** One side. The attacker comes from the west. */
  private final class Squadron {
    private final String id;
    private final Data side;
    private final Data enemy;
    private final int east;
    private final List<Data> counters;
    private final List<Data> platforms = new ArrayList<>();
    private final Map<String, Integer> placed = new HashMap<>();

    Squadron(String id) {
      this.id = id;
      east = id.equals(Fleet.ATTACKER) ? 1 : -1;
      side = file.get(id).allowOnly("name", "navy", "doctrines", "counters", "harm");
      enemy = file.get(east > 0 ? Fleet.DEFENDER : Fleet.ATTACKER);
      counters = side.get("counters").asList();
      if (counters.isEmpty() || counters.size() > MOST_COUNTERS) {
        throw file.error("The %s needs from 1 to %d 'counters'.".formatted(id, MOST_COUNTERS));
      }
    }

    Data expand() {
      Map<String, Double> unused = new TreeMap<>();
      for (int i = 0; i < counters.size(); i++) {
        muster(id(id, i), counters.get(i), unused);
      }
      unused.forEach(
          (fire, factors) -> {
            String type = fire(fire).get("screen").asText();
            Data punch = Data.map(fire(fire).get("against").asText(), punch(fire, type, factors));
            add(id + "-screen-" + fire, "Screen", type, punch, table.get("screen-hull").asInt());
          });
      int behind = -east * Figures.whole(combat.get("surprise"), -20, 20, 0);
      return side.with("counters", null)
          .with("harm", null)
          .with("surprised", Math.max(0, behind) * table.get("seconds-surprised").asInt())
          .with("platforms", platforms);
    }

    /** The factors that a counter's own platform cannot deliver are left for a screen. */
    private void muster(String key, Data counter, Map<String, Double> unused) {
      if (counter.kind() != Data.Kind.LIST || counter.size() != 5) {
        throw counter.error(
            "A counter is written [name, type, defence, anti-air, {fire: factors}].");
      }
      String name = counter.get(0).asText();
      boolean flies = counter.get(1).asText().equals(AIRCRAFT);
      String type = flies ? AIRCRAFT : catalogue.design(counter.get(1)).id();
      Data punch = Data.map("air", flak(counter));
      for (Map.Entry<String, Data> entry : counter.get(4).asMap().entrySet()) {
        String fire = entry.getKey();
        double factors = Figures.amount(entry.getValue(), 0);
        String against = fire(fire).get("against").asText();
        List<String> flights = fire(fire).get("flights").asTexts();
        if (fire(fire).get("yields").has(type)) {
          punch = punch.with(against, punch(fire, type, factors));
        } else if ((flies || type.equals("carrier")) && !flights.isEmpty()) {
          for (int i = 1; i <= flights.size(); i++) {
            String plane = flights.get(i - 1);
            Data share = Data.map(against, punch(fire, plane, factors / flights.size()));
            add(
                key + "-" + i,
                name + " flight " + i,
                plane,
                share,
                table.get("flight-hull").asInt());
          }
        } else {
          unused.merge(fire, factors, Double::sum);
        }
      }
      if (!flies) {
        int defence = Figures.whole(counter.get(2), 0, 100, 5);
        Data hull = table.get("hull");
        int points = hull.get("most").asInt() - hull.get("less").asInt() * Math.min(10, defence);
        add(key, name, type, punch, points);
      }
    }

    private Data fire(String fire) {
      Data fires = table.get("fires");
      return fires.get(Data.of(fire).at(side.origin()).asId("fire", fires.asMap().keySet()));
    }

    /** The tables let both sides fire in full, so a side that will not last long hits harder. */
    private BigDecimal punch(String fire, String type, double factors) {
      double all = 0;
      for (Data counter : counters) {
        all += counter.size() == 5 ? figure(counter.get(4), fire) : 0;
      }
      double danger = 0;
      for (Data harm : enemy.get("harm").asMap().values()) {
        danger += Figures.amount(harm, 0) / counters.size();
      }
      double harm = figure(side.get("harm"), fire) * factors / Math.max(1, all);
      double haste = 1 + figure(fire(fire), "haste") * danger;
      return Figures.decimal(harm * haste / Math.max(1e-3, figure(fire(fire).get("yields"), type)));
    }

    /** As in the tables, flak grows with about the root of its factors. */
    private BigDecimal flak(Data counter) {
      double all = 0;
      for (Data each : counters) {
        all += each.size() == 5 ? Figures.amount(each.get(3), 0) : 0;
      }
      double own = Figures.amount(counter.get(3), 0);
      return Figures.decimal(figure(table, "flak") * own / Math.sqrt(Math.max(1, all)));
    }

    private void add(String key, String name, String type, Data punch, int hull) {
      Design design = catalogue.design(type);
      boolean hunts = punch.has("submarine");
      double own = WIDTH / 2.0 - east * gap / 2;
      double theirs = WIDTH - own;
      double lair = figure(table, "lair");
      String station =
          design.kind().flies()
              ? "air"
              : design.kind() == ObjectClass.SUB
                  ? "lair"
                  : hunts ? "screen" : punch.has("surface") ? "line" : "train";
      double mark = hunts ? own + east * lair : theirs;
      double x =
          switch (station) {
            case "air" -> mark - east * figure(table, "run-in");
            case "lair" -> theirs - east * lair;
            case "screen" -> own + east * 2.0 * SPACING;
            case "line" -> own;
            default -> own - east * 2.0 * SPACING;
          };
      // Abreast from the middle outwards, in ranks of seven.
      int place = placed.merge(station, 1, Integer::sum) - 1;
      int abreast = (place % 7 + 1) / 2 * (place % 7 % 2 == 0 ? 1 : -1);
      int rank = place / 7;
      double y = HEIGHT / 2.0 + SPACING * (abreast + (station.equals("lair") ? 0.7 : 0));
      Data entry =
          Data.map("id", key, "name", name, "type", type, "hull", hull, "punch", punch)
              .with("at", new Point(x - east * rank * SPACING / 2.0, y).toData())
              .with("course", 180 - 90 * east);
      if (design.kind().flies()) {
        entry = entry.with("goal", new Point(mark, HEIGHT / 2.0).toData()).with("patrol", 1_500);
      } else if (!station.equals("lair")) {
        entry = entry.with("speed", round.get("speed"));
      }
      platforms.add(entry);
    }
  }
}
