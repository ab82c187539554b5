package org.salient.orders.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;

/** A decision in the terms of a policy: its choices, each with its units and its places. */
final class Situation {
  /**
   * One option, or one unit with one of its targets.
   *
   * @param target the unit's target, or else the option again
   * @param site where the choice leads
   * @param scene where the matter is being decided
   */
  record Choice(Option option, Option target, List<Unit> units, Site site, Site scene) {}

  /** The strength of the two sides in one place. */
  record Strengths(double own, double enemy) {}

  final State state;
  final Decision decision;
  final Board board;
  private final String side;
  private final List<Choice> choices = new ArrayList<>();

  Situation(State state, Decision decision, String side, boolean fromUnit) {
    this.state = state;
    this.decision = decision;
    this.board = Board.of(state);
    this.side = side;
    Site scene = Site.in(decision.details(), board.map());
    for (Option option : decision.form().options()) {
      List<Unit> units = unitsIn(option.details());
      Site base = units.stream().findFirst().map(Site::of).orElse(Site.NOWHERE);
      if (decision.form() instanceof Form.Assign form) {
        for (Option target : form.targets(state, List.of(option.id()))) {
          Site site = Site.in(target.details(), board.map());
          choices.add(new Choice(option, target, units, site, scene.or(fromUnit ? base : site)));
        }
      } else {
        Site site = Site.in(option.details(), board.map());
        choices.add(new Choice(option, option, units, site, scene.or(site).or(base)));
      }
    }
  }

  List<Choice> choices() {
    return choices;
  }

  boolean isOwn(Unit unit) {
    return unit.power().side().equals(side);
  }

  /** How many of the side's aircraft have flown to a site already. */
  long committedTo(Site site) {
    return decision.details().get("attacks").asList().stream()
        .filter(arrow -> Site.in(arrow, board.map()).hex() == site.hex())
        .flatMap(arrow -> unitsIn(arrow).stream())
        .filter(unit -> isOwn(unit) && !unit.isLand())
        .count();
  }

  /**
   * In an air combat, the strengths that it is fought with. At sea, those of all units in the area.
   * On land, the side's troops in the hex and the enemy's next to it.
   */
  Strengths strengths(Site site) {
    List<Data> formations = decision.details().get("combat").get("sides").asList();
    if (!formations.isEmpty()) {
      return new Strengths(inTheAir(formations, true), inTheAir(formations, false));
    } else if (site.hex() != HexGrid.NONE) {
      Stream<Unit> around =
          Arrays.stream(board.map().grid().within(site.hex(), 1))
              .mapToObj(board::unitsAt)
              .flatMap(List::stream);
      return new Strengths(
          total(board.unitsAt(site.hex()).stream().filter(Unit::isLand), true),
          total(around.filter(Unit::isLand), false));
    }
    List<Unit> afloat =
        site.sea().flatMap(board.map().seaAreas()::find).map(board::unitsAt).orElse(List.of());
    return new Strengths(total(afloat.stream(), true), total(afloat.stream(), false));
  }

  private double inTheAir(List<Data> formations, boolean own) {
    return formations.stream()
        .filter(it -> board.powers().get(it.get("power").asText()).side().equals(side) == own)
        .mapToDouble(it -> it.get("strength").asDecimal().doubleValue())
        .sum();
  }

  private int total(Stream<Unit> units, boolean own) {
    return units.filter(unit -> isOwn(unit) == own).mapToInt(Unit::strength).sum();
  }

  private List<Unit> unitsIn(Data details) {
    return Stream.concat(
            details.get("unit").asTexts().stream(), details.get("units").asTexts().stream())
        .map(board::find)
        .flatMap(Optional::stream)
        .toList();
  }
}
