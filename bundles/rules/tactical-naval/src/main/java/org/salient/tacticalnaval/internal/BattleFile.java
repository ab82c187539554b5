package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.script.Language;
import org.salient.tactics.Battle;
import org.salient.tactics.Chance;
import org.salient.tactics.Compass;
import org.salient.tactics.Field;
import org.salient.tactics.Grid;
import org.salient.tactics.Order;
import org.salient.tactics.Point;

/** Sets up a battle from its file. */
final class BattleFile {
  static final int MOST_PLATFORMS = 2_500;

  private static final int MOST_TICKS = 3_600;
  private static final int LEAST_CELL = 1_000;

  private final Battle battle;
  private final Data file;
  private final Content content;
  private final Catalogue catalogue;
  private final Map<Platform, Data> orders = new LinkedHashMap<>();

  /**
   * A battle that is yet to be read.
   *
   * @param file the battle's set-up, with any combat of a war laid out as platforms
   */
  BattleFile(Battle battle, Data file, Content content) {
    this.battle = battle;
    this.file = file;
    this.content = content;
    this.catalogue = Catalogue.of(content, file);
  }

  NavalBattle open(Language language, Chance chance) {
    int platforms = 0;
    for (String id : Fleet.SIDES) {
      Data side = file.get(id).allowOnly("name", "navy", "doctrines", "surprised", "platforms");
      if (side.get("platforms").asList().isEmpty()) {
        throw (side.isNull() ? file : side).error("The " + id + " needs some 'platforms'.");
      }
      for (Data entry : side.get("platforms").asList()) {
        platforms += count(entry);
        if (platforms > MOST_PLATFORMS) {
          throw entry.error("A battle may begin with at most " + MOST_PLATFORMS + " platforms.");
        }
      }
    }
    Waters waters = waters(file.get("sea"));
    Field field = waters.field();
    double cell = Math.max(LEAST_CELL, Math.sqrt(field.width() * field.height() / platforms));
    List<Fleet> fleets = new ArrayList<>();
    for (Field.Side side : field.sides()) {
      Data data = file.get(side.id());
      Doctrines doctrines = new Doctrines(language, content, battle, data, catalogue);
      double alertAt = Figures.amount(data.get("surprised"), 0);
      fleets.add(new Fleet(side, doctrines, alertAt, new Grid<>(field, cell)));
    }
    NavalBattle sea = new NavalBattle(waters, fleets, chance);
    for (Fleet fleet : fleets) {
      file.get(fleet.id).get("platforms").asList().forEach(entry -> place(sea, fleet, entry));
    }
    orders.forEach((platform, list) -> list.asList().forEach(it -> order(sea, platform, it)));
    return sea;
  }

  private static int count(Data entry) {
    return Figures.whole(entry.get("count"), 1, MOST_PLATFORMS, 1);
  }

  private Waters waters(Data sea) {
    sea.allowOnly(
        "size", "weather", "night", "layer", "minutes", "tick", "grain", "rescues", "land");
    Point size = sea.has("size") ? Point.read(sea.get("size")) : new Point(40_000, 30_000);
    if (size.x() < LEAST_CELL || size.y() < LEAST_CELL) {
      throw sea.get("size").error("The sea must be at least 1000 metres each way.");
    }
    Data table = content.get(Catalogue.TABLE);
    Data weather = weather(content, sea.get("weather"));
    boolean night = sea.get("night").asBoolean(false);
    int seconds = Figures.whole(sea.get("tick"), 1, Watch.PERSISTENCE, Watch.PERSISTENCE);
    int minutes = Figures.whole(sea.get("minutes"), 1, MOST_TICKS * seconds / 60, 45);
    List<Field.Side> sides =
        Fleet.SIDES.stream()
            .map(id -> new Field.Side(id, file.get(id).get("name").asText("The " + id)))
            .toList();
    List<Field.Patch> land = new ArrayList<>();
    for (Data island : sea.get("land").asList()) {
      Point extent = Point.read(island.allowOnly("at", "size").get("size"));
      land.add(new Field.Patch("land", Point.read(island.get("at")), extent.x(), extent.y(), true));
    }
    String ground = night ? "night-sea" : "sea";
    return new Waters(
        new Field(size.x(), size.y(), ground, seconds, minutes * 60 / seconds, sides, land),
        part(weather.get("sight")) * (night ? part(table.get("night-sight")) : 1),
        part(weather.get("hearing")),
        -Math.abs(Figures.signed(sea.get("layer"), 60)),
        Figures.amount(sea.get("grain"), 0),
        sea.get("rescues").asBoolean(true));
  }

  static Data weather(Content content, Data typed) {
    Data all = content.get(Catalogue.TABLE).get("weather");
    return all.get(typed.isBlank() ? "fine" : typed.asId("weather", all.asMap().keySet()));
  }

  static double part(Data percent) {
    return Figures.whole(percent, 0, 100, 100) / 100.0;
  }

  /** Several of a kind sail in columns, each astern of the last. */
  private void place(NavalBattle sea, Fleet fleet, Data entry) {
    entry.allowOnly(
        "id",
        "name",
        "type",
        "count",
        "columns",
        "spacing",
        "at",
        "course",
        "speed",
        "altitude",
        "goal",
        "patrol",
        "strike",
        "doctrine",
        "orders",
        "stranger",
        "hull",
        "punch");
    if (!entry.has("type") || !entry.has("at")) {
      throw entry.error("A platform needs a 'type', and a position 'at'.");
    }
    Design design = catalogue.design(entry.get("type"));
    String name = entry.get("name").asText(entry.get("id").asText(design.id()));
    String id = Figures.id(entry.get("id").asText(name));
    Point at = Point.read(entry.get("at"));
    int columns = Figures.whole(entry.get("columns"), 1, MOST_PLATFORMS, 1);
    double spacing = Figures.amount(entry.get("spacing"), 800);
    int count = count(entry);
    for (int i = 0; i < count; i++) {
      Platform own =
          count == 1
              ? new Platform(id, name, fleet, design)
              : new Platform(id + "-" + (i + 1), name + " " + (i + 1), fleet, design);
      own.heading = Compass.normal(Figures.signed(entry.get("course"), 0));
      int rank = i / columns;
      double astern = spacing * rank;
      double abeam = spacing * (i % columns - (columns - 1) / 2.0);
      own.x = at.x() - astern * Compass.east(own.heading) + abeam * Compass.north(own.heading);
      own.y = at.y() - astern * Compass.north(own.heading) - abeam * Compass.east(own.heading);
      if (!sea.field().contains(own.x, own.y)) {
        throw entry.get("at").error(own.name() + " would lie outside the sea.");
      } else if (sea.platforms().containsKey(own.id())) {
        throw entry.error("Two platforms have the id '" + own.id() + "'. Give each its own 'id'.");
      }
      fitOut(own, entry);
      sea.add(own);
    }
  }

  private void fitOut(Platform own, Data entry) {
    Design.Handling handling = own.design.handling();
    double knots = Figures.amount(entry.get("speed"), handling.transit() / Figures.KNOT);
    own.speed = Math.min(handling.most(), knots * Figures.KNOT);
    double altitude = Figures.signed(entry.get("altitude"), own.altitude);
    own.altitude = Math.max(handling.floor(), Math.min(handling.ceiling(), altitude));
    own.hull = Math.max(1, Figures.amount(entry.get("hull"), own.hull));
    own.punch = Punch.read(entry.get("punch"));
    own.stranger = entry.get("stranger").asBoolean(own.kind == ObjectClass.DOWNED_PILOT);
    Doctrines doctrines = own.fleet.doctrines;
    own.doctrine =
        doctrines.start(
            entry.has("doctrine") ? doctrines.known(entry.get("doctrine")) : own.design.doctrine());
    Mission mission = own.mission;
    mission.holdOn();
    mission.radius = Figures.amount(entry.get("patrol"), 0);
    if (entry.has("goal") || mission.radius > 0) {
      mission.centre = Point.read(entry.get(entry.has("goal") ? "goal" : "at"));
    }
    mission.strike = entry.has("strike") ? Point.read(entry.get("strike")) : null;
    orders.put(own, entry.get("orders"));
  }

  private static void order(NavalBattle sea, Platform own, Data typed) {
    Order order = Order.parse(typed, UserOrder.TYPES);
    Optional<String> unknown = order.target().filter(id -> !sea.platforms().containsKey(id));
    if (unknown.isPresent()) {
      throw typed.error(
          Names.unknown("platform", unknown.get(), new TreeSet<>(sea.platforms().keySet())));
    }
    sea.obey(own, order);
  }
}
