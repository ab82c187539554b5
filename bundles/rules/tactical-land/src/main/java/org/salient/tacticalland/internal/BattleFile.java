package org.salient.tacticalland.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.tactics.Chance;
import org.salient.tactics.Compass;
import org.salient.tactics.Field;
import org.salient.tactics.Point;

/** Reads the set-up of a land battle. */
final class BattleFile {
  static final String ATTACKER = "attacker";
  static final String DEFENDER = "defender";

  private static final int MOST_REGIMENTS = 2_500;
  private static final int MOST_PATCHES = 200;
  private static final int MOST_ORDERS = 50;
  private static final int RANK_SPACING = 140;
  private static final Pattern ID = Pattern.compile("[a-z][a-z0-9-]{0,39}");
  private static final List<String> GROUNDS = List.of("grass", "sand", "snow", "mud");
  private static final List<String> REGIMENT_KEYS =
      List.of("id", "name", "at", "facing", "count", "inactive", "orders");

  private final Data file;
  private final Rules rules;
  private final Map<String, Profile> profiles;
  private final Map<String, Data> rows = new HashMap<>();

  BattleFile(Data file, Rules rules) {
    this.file = file;
    this.rules = rules;
    this.profiles = Profile.readAll(file.get("profiles"), rules.profiles());
  }

  LandBattle open(Chance chance) {
    Data stage =
        file.get("field").allowOnly("size", "ground", "weather", "minutes", "friction", "terrain");
    Rules.Weather weather = Keys.pick(stage.get("weather"), "weather", "fine", rules.weather());
    Field field = field(stage, weather);
    Army attacker = army(ATTACKER, field);
    Army defender = army(DEFENDER, field);
    Point from = attacker.centre;
    Point to = defender.centre;
    defender.rear = Compass.bearing(to.x() - from.x(), to.y() - from.y());
    attacker.rear = Compass.normal(defender.rear + 180);
    double friction = Keys.between(stage.get("friction"), 0, 100, 0) / 50;
    attacker.form = StrictMath.pow(2, friction * chance.nextDouble(-1, 1));
    defender.form = 1 / attacker.form;
    LandBattle battle =
        new LandBattle(new Arena(rules, field, weather, chance, attacker, defender));
    brief(battle, attacker, defender, "advance");
    brief(battle, defender, attacker, "hold");
    return battle;
  }

  private Field field(Data stage, Rules.Weather weather) {
    Point size = stage.has("size") ? size(stage.get("size"), 200, 100_000) : new Point(3000, 2000);
    if (stage.get("terrain").size() > MOST_PATCHES) {
      throw stage.get("terrain").error("A field may have at most " + MOST_PATCHES + " patches.");
    }
    String usual = weather.ground().isEmpty() ? GROUNDS.get(0) : weather.ground();
    return new Field(
        size.x(),
        size.y(),
        stage.has("ground") ? stage.get("ground").asId("ground", GROUNDS) : usual,
        rules.seconds(),
        (int) (Keys.between(stage.get("minutes"), 1, 240, 45) * 60 / rules.seconds()),
        List.of(side(ATTACKER, "Attackers"), side(DEFENDER, "Defenders")),
        stage.get("terrain").asList().stream().map(this::patch).toList());
  }

  private Field.Side side(String id, String usual) {
    return new Field.Side(id, file.get(id).get("name").asText(usual));
  }

  private Field.Patch patch(Data row) {
    row.allowOnly("type", "at", "size", "box");
    Point size = size(row.get("size"), 1, 200_000);
    return new Field.Patch(
        row.get("type").asId("terrain", rules.terrain().keySet()),
        Point.read(row.get("at")),
        size.x(),
        size.y(),
        !row.get("box").asBoolean(false));
  }

  private static Point size(Data pair, int least, int most) {
    Point size = Point.read(pair);
    Keys.between(pair.get(0), least, most, 0);
    Keys.between(pair.get(1), least, most, 0);
    return size;
  }

  private Army army(String id, Field field) {
    Data side = file.get(id).allowOnly("name", "plan", "breaks", "regiments");
    Army army = new Army(id, field, Keys.between(side.get("breaks"), 0, 100, 40) / 100);
    if (side.get("regiments").size() == 0) {
      throw side.error("The " + id + " needs a list of 'regiments'.");
    }
    for (Data row : side.get("regiments").asList()) {
      Profile usual = profiles.getOrDefault("infantry", Profile.HUMAN);
      Profile profile = Profile.read(row, usual, profiles, REGIMENT_KEYS);
      int count = (int) Keys.between(row.get("count"), 1, MOST_REGIMENTS, 1);
      for (int i = 0; i < count; i++) {
        Regiment regiment = regiment(row, count == 1 ? 0 : i + 1, profile, army);
        Point at = Point.read(row.get("at"));
        regiment.x = at.x() + RANK_SPACING * (i - (count - 1) / 2.0);
        regiment.y = at.y();
        if (!field.contains(regiment.x, regiment.y)) {
          throw row.get("at").error(regiment.name() + " would stand outside the field.");
        }
        army.add(regiment);
      }
    }
    army.survey();
    return army;
  }

  /** The regiments of a row with a count are numbered from 1. */
  private Regiment regiment(Data row, int number, Profile profile, Army army) {
    String id =
        row.has("id")
            ? Names.fold(row.get("id").asText()) + (number == 0 ? "" : "-" + number)
            : army.id.substring(0, 1) + (army.regiments.size() + 1);
    if (!ID.matcher(id).matches()) {
      throw row.error("The id '" + id + "' should be a letter, then letters, digits or hyphens.");
    } else if (rows.put(id, row) != null) {
      throw row.error("Two regiments have the id '" + id + "'.");
    } else if (rows.size() > MOST_REGIMENTS) {
      throw row.error("A battle may have at most " + MOST_REGIMENTS + " regiments.");
    }
    String name =
        row.has("name") ? row.get("name").asText() + (number == 0 ? "" : " " + number) : id;
    Regiment regiment = new Regiment(id, name, profile, army);
    if (row.get("inactive").asBoolean(false)) {
      regiment.state = Regiment.State.INACTIVE;
    }
    return regiment;
  }

  /** Faces each regiment, and gives it its own orders or else the plan's. */
  private void brief(LandBattle battle, Army army, Army foe, String usualPlan) {
    Data plan = Keys.pick(file.get(army.id).get("plan"), "plan", usualPlan, rules.plans());
    Landmarks landmarks = new Landmarks(army, foe, battle.field());
    for (Regiment regiment : army.regiments) {
      Data row = Objects.requireNonNull(rows.get(regiment.id()));
      regiment.heading = Compass.normal(Keys.between(row.get("facing"), 0, 360, foe.rear));
      Data orders =
          row.has("orders") ? row.get("orders") : plan.get(Keys.of(regiment.profile.role()));
      List<Data> list = orders.kind() == Data.Kind.TEXT ? List.of(orders) : orders.asList();
      if (list.size() > MOST_ORDERS) {
        throw orders.error("A regiment may start with at most " + MOST_ORDERS + " orders.");
      }
      list.forEach(order -> battle.plan(regiment, landmarks.fill(order, regiment)));
    }
  }
}
