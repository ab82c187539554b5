package org.salient.tacticalnaval.internal;

import java.util.List;
import java.util.stream.Stream;
import org.salient.tactics.Order;
import org.salient.tactics.OrderType;
import org.salient.tactics.OrderType.Aim;

/** What a person can tell a platform, as a doctrine's ORDER names it. */
enum UserOrder {
  MOVE("move", Aim.POSITION, "Move", "Go there, at so many knots or else at transit speed."),
  SEARCH("search", Aim.POSITION, "Search", "Circle that place with every sensor on."),
  COVER("cover", Aim.ACTOR, "Cover", "Keep close to that platform."),
  VID("vid", Aim.ACTOR, "Identify", "Close in until it is known for friend or foe."),
  ENGAGE("engage", Aim.ACTOR, "Engage", "Close in and attack it with the best weapon."),
  SCRAM("scram", Aim.NOTHING, "Scram", "Run from the nearest contact at full speed."),
  RESCUE("rescue", Aim.ACTOR, "Rescue", "Pick up a downed pilot."),
  RETURNTOBASE("return-to-base", Aim.NOTHING, "Return to base", "Land, or leave the battle."),
  NONE("none", Aim.NOTHING, "Carry on", "Drop all orders, and follow doctrine.");

  static final List<OrderType> TYPES = Stream.of(values()).map(UserOrder::type).toList();

  private final String id;
  private final Aim aim;
  private final String label;
  private final String help;

  UserOrder(String id, Aim aim, String label, String help) {
    this.id = id;
    this.aim = aim;
    this.label = label;
    this.help = help;
  }

  static UserOrder of(Order order) {
    return Stream.of(values()).filter(it -> it.id.equals(order.name())).findFirst().orElseThrow();
  }

  private OrderType type() {
    String group = aim == Aim.ACTOR ? "Contacts" : "Helm";
    OrderType type = OrderType.of(id, aim, group, label, help).queueable();
    return this == MOVE ? type.withAmount("knots", 0) : type;
  }
}
