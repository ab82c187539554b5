package org.salient.forces.internal;

import static java.lang.Math.sqrt;

import java.util.List;

/** Rates a class of ship from its facts, as docs/forces.md explains. */
final class ShipRatings {
  static final List<String> COLUMNS =
      List.of("strength", "defence", "move", "range", "anti-air", "bombard", "air-group", "cost");

  private ShipRatings() {}

  static void rate(Ratings ship) {
    ship.rate("range", sqrt(ship.fact("endurance")) / 22, 2, 6);
    switch (ship.word("type")) {
      case "submarine" -> submarines(ship);
      case "transport", "amphibious" -> ship.rate("move", (ship.fact("knots") + 2) / 5, 3, 5);
      default -> warship(ship);
    }
  }

  private static void warship(Ratings ship) {
    boolean old = ship.fact("year") < 1925;
    double shell = Math.pow(ship.fact("calibre") / 100, 3);
    double gunnery = sqrt(ship.fact("guns") * shell / 7) * (old ? 0.8 : 1);
    double size = sqrt(ship.fact("tons"));
    double deck = ship.fact("aircraft") > 0 ? 1 : 0;
    ship.rate("strength", gunnery + ship.fact("tubes") / 24, deck > 0 ? 0 : 1, 11);
    ship.rate("defence", 9.4 - ship.fact("belt") / 100 - size / 45 + (old ? 1 : 0) + deck, 1, 8);
    ship.rate("move", (ship.fact("knots") - 2) / 5, 3, 6);
    ship.rate("anti-air", ship.fact("flak") / 6 + (ship.fact("year") > 1940 ? 1 : 0), 0, 4);
    ship.rate("bombard", gunnery / 2, 0, 5);
    ship.rate("air-group", ship.fact("aircraft") / 17, 0, 6);
    ship.rate("cost", size / 60 + deck, 1, 5);
  }

  private static void submarines(Ratings boat) {
    double modern = Math.max(-1, (boat.fact("year") - 1936) / 5);
    boat.rate("strength", 1.5 + boat.fact("tubes") / 4 + modern, 1, 5);
    boat.rate("defence", 6.5 - modern, 4, 7);
    boat.rate("move", (boat.fact("knots") + 2) / 4, 3, 6);
    boat.rate("cost", boat.fact("tons") / 900, 1, 2);
  }
}
