package org.salient.tacticalland.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.tactics.Chance;

/** Lays out the field and the regiments of a battle that is given as a war's {@code combat}. */
final class Muster {
  static final String TABLES = "tables/regiments-at-war";

  private static final int WIDTH = 3000;
  private static final int DEPTH = 2000;
  private static final int FRONT = 1350;
  private static final int START = 520;
  private static final int SPACING = 140;
  private static final int FILES = 11;
  private static final int MOST_COUNTERS = 40;
  private static final double REGIMENT = 100;

  private final Data file;
  private final Data combat;
  private final Data tables;
  private final Data tactics;
  private final Rules rules;

  Muster(Data file, Content content) {
    this.file = file;
    this.combat =
        file.get("combat")
            .allowOnly("odds", "tactics", "terrain", "weather", "city", "river", "fort");
    this.tables = content.get(TABLES);
    this.tactics =
        Keys.pick(combat.get("tactics"), "tactics", "assault", tables.get("tactics").asMap());
    this.rules = Rules.of(content);
  }

  /** The same battle, as a file that places every regiment. */
  Data expand() {
    if (file.has("field") || file.has("profiles")) {
      throw combat.error("A battle with a 'combat' has no 'field' or 'profiles' of its own.");
    }
    Data terrain =
        Keys.pick(combat.get("terrain"), "terrain", "clear", tables.get("terrain").asMap());
    double counter = Keys.number(tables.get("defenders"));
    double odds = Math.max(0.1, Keys.between(combat.get("odds"), 0, 50, 1));
    double attack = counter * fitted("numbers") * StrictMath.pow(odds, fitted("steepness"));
    attack *= Keys.number(terrain.get("allowance"), 1);
    for (Map.Entry<String, Data> allowance : tables.get("allowances").asMap().entrySet()) {
      attack *= has(allowance.getKey()) ? Keys.number(allowance.getValue()) : 1;
    }
    int defenders = Math.max(1, file.get(BattleFile.DEFENDER).get("counters").size());
    double defence = counter * StrictMath.pow(defenders, fitted("depth"));
    Data field =
        Data.map(
            "size", Data.list(WIDTH, DEPTH),
            "ground", terrain.get("ground"),
            "weather", combat.get("weather"),
            "friction", tactics.get("friction"),
            "terrain", patches(terrain));
    return Data.map(
        "field",
        field,
        BattleFile.ATTACKER,
        side(BattleFile.ATTACKER, attack, START, -1),
        BattleFile.DEFENDER,
        side(BattleFile.DEFENDER, defence, FRONT, 1));
  }

  private double fitted(String key) {
    return Keys.number(tactics.get(key));
  }

  private boolean has(String feature) {
    return combat.get(feature).asBoolean(false);
  }

  /** The lie of the land follows from the title, so a place looks the same in each battle. */
  private List<Data> patches(Data terrain) {
    Chance lie = new Chance(file.get("title").stableHash());
    List<Data> patches = new ArrayList<>();
    for (Map.Entry<String, Data> sort : terrain.get("patches").asMap().entrySet()) {
      for (int i = 0; i < sort.getValue().asInt(); i++) {
        int x = 200 + lie.nextInt(WIDTH - 400);
        int y = 200 + lie.nextInt(DEPTH - 400);
        patches.add(patch(sort.getKey(), x, y, 350 + lie.nextInt(450), 250 + lie.nextInt(300)));
      }
    }
    if (has("river")) {
      patches.add(patch("water", WIDTH / 2, FRONT - 300, WIDTH, 70).with("box", true));
    }
    if (has("city")) {
      patches.add(patch("town", WIDTH / 2, FRONT + 200, 1000, 450).with("box", true));
    }
    if (has("fort")) {
      patches.add(patch("works", WIDTH / 2, FRONT + 50, 1300, 150).with("box", true));
    }
    return patches;
  }

  private static Data patch(String type, int x, int y, int width, int depth) {
    return Data.map("type", type, "at", Data.list(x, y), "size", Data.list(width, depth));
  }

  /**
   * Shares a side's men among its counters by their strengths.
   *
   * @param rear 1 if its rear is to the north, or -1
   */
  private Data side(String id, double men, int front, int rear) {
    Data side = file.get(id).allowOnly("name", "plan", "counters");
    List<Data> counters = side.get("counters").asList();
    if (counters.isEmpty() || counters.size() > MOST_COUNTERS) {
      throw side.error("The " + id + " needs from 1 to " + MOST_COUNTERS + " 'counters'.");
    }
    double guns = men * Keys.number(tables.get("guns"));
    double total = counters.stream().mapToDouble(Muster::strength).sum();
    List<Data> line = new ArrayList<>();
    List<Data> support = new ArrayList<>();
    for (Data counter : counters) {
      double share = (men - guns) * strength(counter) / total;
      String name = counter.get(0).asText();
      Data like = counter.get(1);
      if (profile(like).role() == Profile.Role.STAFF) {
        support.addAll(regiments(name, like, share / 5));
        line.addAll(regiments(name + " troops", Data.of("infantry"), share * 4 / 5));
      } else {
        line.addAll(regiments(name, like, share));
      }
    }
    support.addAll(regiments("Artillery", Data.of("artillery"), guns));
    List<Data> placed = new ArrayList<>();
    int behind = deploy(line, front, rear, placed);
    deploy(support, behind + rear * SPACING / 2, rear, placed);
    return side.with("counters", null)
        .with("breaks", tactics.get(id + "-breaks"))
        .with("regiments", placed);
  }

  private static double strength(Data counter) {
    if (counter.kind() != Data.Kind.LIST || counter.size() != 3) {
      throw counter.error("Write a counter as [name, profile, strength].");
    }
    return Math.max(1, Keys.between(counter.get(2), 0, 1000, 1));
  }

  private Profile profile(Data like) {
    return Keys.pick(like, "profile", "infantry", rules.profiles());
  }

  private List<Data> regiments(String name, Data like, double worth) {
    int count = (int) Math.max(1, Math.round(worth / REGIMENT));
    long men = Math.max(1, Math.round(worth / count / profile(like).worth()));
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            i -> Data.map("name", count == 1 ? name : i + "/" + name, "like", like, "men", men))
        .toList();
  }

  /** Places regiments in ranks, and gives the line behind the last. */
  private static int deploy(List<Data> regiments, int front, int rear, List<Data> placed) {
    int y = front;
    for (int first = 0; first < regiments.size(); first += FILES) {
      int files = Math.min(FILES, regiments.size() - first);
      for (int i = 0; i < files; i++) {
        int x = WIDTH / 2 + SPACING * (2 * i - files + 1) / 2;
        Data at = Data.list(x, Math.max(0, Math.min(DEPTH, y)));
        placed.add(regiments.get(first + i).with("at", at));
      }
      y += rear * SPACING;
    }
    return y;
  }
}
