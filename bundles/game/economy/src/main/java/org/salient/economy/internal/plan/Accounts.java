package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.salient.api.Tally;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Bonus;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.map.HexGrid;

/** Turns one power's routing into points. */
final class Accounts {
  static final String BOMBED = "bombed";
  static final String OUTPUT = "output";
  static final String ELSEWHERE = "elsewhere";
  private static final int WHOLE = 100;

  private final Planner planner;
  private final Power power;
  private final List<Item> adjustments;
  private final List<Item> production = new ArrayList<>();
  private final Tally<Integer> multiple;
  private final int productionPoints;

  Accounts(Planner planner, Power power) {
    this.planner = planner;
    this.power = power;
    adjustments = planner.state.query(Economy.ADJUSTMENTS, power, List.of());
    multiple = Multiples.of(planner.state, power);
    Dispatch dispatch = planner.dispatch(power);
    for (Bonus bonus : dispatch.bonuses()) {
      dispatch
          .earner(bonus)
          .ifPresent(
              it ->
                  production.add(
                      bonus.reward().with("status", "Earned by " + it.load().item().name())));
    }
    adjustments.stream().filter(item -> item.is(Item.PRODUCTION)).forEach(production::add);
    int fed =
        (int) dispatch.shipments().stream().filter(it -> it.outlet().is(Item.FACTORY)).count();
    bombing(fed + sum(production));
    productionPoints = Math.max(0, fed + sum(production));
  }

  int productionPoints() {
    return productionPoints;
  }

  Tally<Integer> multiple() {
    return multiple;
  }

  /** The rows of production points, factories aside, and of build points. */
  List<Item> rows(Rows things) {
    String how =
        "%s x %s"
            .formatted(
                Phrases.count(productionPoints, "production point"),
                Multiples.text(multiple.value()));
    List<Item> points =
        new ArrayList<>(List.of(entry(OUTPUT, "Output", output()).with("status", how)));
    for (Planner.Transfer transfer : planner.transfers) {
      if (transfer.item().is(Item.BUILD_POINTS) && transfer.from().equals(power.id())) {
        points.add(paid(things.sent(transfer).amount(-1), transfer));
      } else if (transfer.item().is(Item.BUILD_POINTS) && transfer.to().equals(power)) {
        Item row = things.received(transfer);
        points.add(row.is(Item.USED) ? paid(row, transfer) : row.amount(0));
      }
    }
    int share = Tables.scenario(planner.state, "share", power).asInt(WHOLE);
    if (share != WHOLE) {
      int kept = Tables.percentOf(sum(points), share);
      String status = "This scenario gets " + share + "%";
      points.add(entry(ELSEWHERE, "Other theatres", kept - sum(points)).with("status", status));
    }
    adjustments.stream().filter(item -> item.is(Item.BUILD_POINTS)).forEach(points::add);
    return Stream.concat(production.stream(), points.stream()).toList();
  }

  private int output() {
    return Tables.percentOf(productionPoints, multiple.value());
  }

  /** A giver pays its promises in order, out of what it produces. */
  private Item paid(Item row, Planner.Transfer transfer) {
    Optional<Power> giver =
        planner.board.powers().find(transfer.from()).filter(planner.dispatches()::containsKey);
    long earlier =
        planner.transfers.stream()
            .takeWhile(it -> !it.equals(transfer))
            .filter(it -> it.item().is(Item.BUILD_POINTS) && it.from().equals(transfer.from()))
            .count();
    return giver.isEmpty()
            || earlier
                < (giver.get().equals(power) ? this : new Accounts(planner, giver.get())).output()
        ? row
        : row.amount(0).with("reason", "The giver has not produced enough to pay it.");
  }

  /** A hex loses at most a point for each of its factories, and a power no more than it makes. */
  private void bombing(int gross) {
    Map<Integer, Integer> factories = new TreeMap<>();
    planner.industry.factories(power).forEach(it -> factories.merge(it.hex(), 1, Integer::sum));
    int left = gross;
    for (Map.Entry<Integer, Integer> city : factories.entrySet()) {
      int hex = city.getKey();
      int lost =
          Math.min(
              left, Math.min(city.getValue(), planner.industry.bombed(hex, Bombing.FACTORIES)));
      if (lost > 0) {
        String name = "Bombing of " + planner.board.map().describe(hex);
        production.add(
            Item.of(BOMBED + "-" + hex, name, hex, Item.PRODUCTION, BOMBED).amount(-lost));
        left -= lost;
      }
    }
  }

  private static Item entry(String id, String name, int amount) {
    return Item.of(id, name, HexGrid.NONE, Item.BUILD_POINTS, id).amount(amount);
  }

  static int sum(List<Item> items) {
    return items.stream().mapToInt(Item::amount).sum();
  }
}
