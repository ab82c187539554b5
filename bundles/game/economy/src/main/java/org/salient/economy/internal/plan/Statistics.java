package org.salient.economy.internal.plan;

import static org.salient.model.economy.Item.BUILD_POINTS;
import static org.salient.model.economy.Item.CONVOY;
import static org.salient.model.economy.Item.FACTORY;
import static org.salient.model.economy.Item.IDLE;
import static org.salient.model.economy.Item.PRODUCTION;
import static org.salient.model.economy.Item.RECEIVED;
import static org.salient.model.economy.Item.RESOURCE;
import static org.salient.model.economy.Item.SENT;
import static org.salient.model.economy.Item.STOPPED;
import static org.salient.model.economy.Item.USED;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.salient.api.data.Names;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.model.economy.Statistic;

/** The lines of every plan's summary. */
final class Statistics {
  static final List<Statistic> ALL =
      Stream.of(
              resources("Resources", Item.NON_OIL, "non-oil resources"),
              resources("Oil", Item.OIL, "oil"),
              factories(),
              convoys(),
              pins(),
              points())
          .flatMap(group -> group.lines.stream())
          .toList();

  private final String group;
  private final List<Statistic> lines = new ArrayList<>();

  private Statistics(String group) {
    this.group = group;
  }

  private Statistics add(String label, String hint, String... tags) {
    return add(label, hint, item -> item.is(tags));
  }

  private Statistics add(String label, String hint, Predicate<Item> filter) {
    lines.add(Statistic.of(Names.fold(label), group, label, hint, filter));
    return this;
  }

  private static Statistics resources(String group, String sort, String noun) {
    String title = sort.equals(Item.OIL) ? "Oil" : "Non-oil";
    return new Statistics(group)
        .add(
            title + " controlled",
            "The " + noun + " in hexes that this power holds.",
            sort,
            Item.OWN)
        .add(title + " trade received", "The " + noun + " owed to it by others.", sort, RECEIVED)
        .add(title + " trade sent", "The " + noun + " that it owes, delivered or not.", sort, SENT)
        .add(title + " used", "The " + noun + " that its factories get.", sort, USED)
        .add(
            "Convoyed " + sort,
            "The " + noun + " that it brings over the sea.",
            item -> item.is(sort, Rows.CONVOYED) && !item.is(SENT))
        .add("Idle " + sort, "The " + noun + " that it has no use or no way for.", sort, IDLE)
        .add(
            title + " out of use",
            "The " + noun + " that it has lost for this turn.",
            sort,
            STOPPED);
  }

  private static Statistics factories() {
    return new Statistics("Factories")
        .add("Factories controlled", "All the factories in hexes that it holds.", FACTORY)
        .add("Red factories", "Those that would also work for a conqueror.", FACTORY, Item.RED)
        .add(
            "Working factories",
            "Each gets a resource, and makes a production point.",
            FACTORY,
            USED)
        .add("Idle factories", "They could work, but get no resource.", FACTORY, IDLE)
        .add(
            "Factories out of use",
            "Captured blue ones, and any that are not in working order.",
            FACTORY,
            STOPPED);
  }

  private static Statistics convoys() {
    return new Statistics("Convoys")
        .add("Convoys on the map", "Its convoy points, at sea or in port.", CONVOY, Item.OWN)
        .add("Convoys at sea", "Only these can carry freight.", CONVOY, Rows.AT_SEA)
        .add(
            "Convoys in use",
            "Its points that carry freight, for it or for others.",
            CONVOY,
            Item.OWN,
            USED)
        .add(
            "Convoys lent",
            "Its spare points that carry another power's freight.",
            CONVOY,
            Rows.FOR_ALLY)
        .add(
            "Convoys borrowed",
            "Other powers' spare points that carry its freight.",
            CONVOY,
            Rows.BORROWED)
        .add(
            "Idle convoys",
            "Its points that carry nothing. With none, any loss costs production.",
            CONVOY,
            IDLE);
  }

  private static Statistics pins() {
    return new Statistics("Pins")
        .add(
            "Defaults", "Resources with a pin that lasts from turn to turn.", RESOURCE, Pin.DEFAULT)
        .add("Overrides", "Resources with a pin for this turn only.", RESOURCE, Pin.OVERRIDE)
        .add(
            "Broken pins",
            "Pins that cannot be followed. These are routed afresh.",
            RESOURCE,
            Item.BROKEN);
  }

  private static Statistics points() {
    return new Statistics("Production")
        .add(
            "Bombing losses",
            "Production points lost to strategic bombing in this turn.",
            PRODUCTION,
            Accounts.BOMBED)
        .add(
            "Production points",
            "Working factories and bonuses, less losses.",
            item -> item.is(FACTORY, USED) || item.is(PRODUCTION))
        .add(
            "Build points produced",
            "Production points times the multiple, rounded.",
            BUILD_POINTS,
            Accounts.OUTPUT)
        .add("Build points received", "Lent build points that arrive.", BUILD_POINTS, RECEIVED)
        .add(
            "Build points sent", "Build points that it owes, delivered or not.", BUILD_POINTS, SENT)
        .add(
            "Other theatres",
            "Build points that go to fronts outside this scenario.",
            BUILD_POINTS,
            Accounts.ELSEWHERE)
        .add("Build points", "All that it can spend in this turn.", BUILD_POINTS);
  }
}
