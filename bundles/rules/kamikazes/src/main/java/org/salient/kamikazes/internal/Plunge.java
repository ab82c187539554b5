package org.salient.kamikazes.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.api.Distribution;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.naval.Hits;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Salvo;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** One side's air strike in the battle under way, and what kamikazes would make of it. */
final class Plunge {
  private static final double FACES = 10;

  private final State state;
  private final NavalCombat combat;
  private final SeaBattle battle;
  private final String side;
  private final Data table;
  private final Optional<Salvo> strike;

  Plunge(State state, String side, Data table) {
    this.state = state;
    this.side = side;
    this.table = table;
    combat = NavalCombat.of(state);
    battle = combat.current().orElseThrow();
    strike = combat.salvoes(side, SeaBattle.AIR).stream().findFirst();
  }

  /** The aircraft that may do it, those with the most factors for their cost first. */
  List<Unit> candidates() {
    List<String> countries = table.get("countries").asTexts();
    return strike.stream()
        .filter(salvo -> salvo.fire().equals(SeaBattle.AIR))
        .flatMap(salvo -> salvo.shooters().stream())
        .filter(unit -> unit.kind() == UnitKind.AIR && countries.contains(unit.country()))
        .sorted(
            Comparator.comparingDouble(
                unit -> (double) cost(unit) / combat.factors(unit, SeaBattle.AIR)))
        .toList();
  }

  private List<Unit> targets() {
    return strike.orElseThrow().targets();
  }

  private int factors(List<Unit> kamikazes) {
    int usual = combat.total(side, SeaBattle.AIR, strike.orElseThrow().shooters(), targets());
    int theirs = kamikazes.isEmpty() ? 0 : combat.total(side, SeaBattle.AIR, kamikazes, targets());
    return usual + theirs * (table.get("multiple").asInt() - 1);
  }

  private Distribution<Hits> chances(List<Unit> kamikazes) {
    return combat
        .salvo(
            side.equals(battle.attacker()),
            SeaBattle.AIR,
            factors(kamikazes),
            combat.size(targets()),
            battle.shift(side))
        .chances(state);
  }

  Preview preview(List<Unit> kamikazes) {
    return Preview.of(Phrases.count(factors(kamikazes), "factor") + " before flak")
        .line("With no kamikazes", String.valueOf(factors(List.of())), Kamikazes.ID)
        .line("Aircraft lost", String.valueOf(kamikazes.size()), Kamikazes.ID)
        .odds("Hits, if flak stops nothing", chances(kamikazes), Hits::text);
  }

  /** The kamikazes whose extra hits are worth the most above their own cost. There may be none. */
  List<Unit> best() {
    List<Unit> able = candidates();
    return IntStream.rangeClosed(0, able.size())
        .mapToObj(count -> able.subList(0, count))
        .max(Comparator.comparingDouble(this::gain))
        .orElseThrow();
  }

  private double gain(List<Unit> kamikazes) {
    double lost = share("aircraft") * kamikazes.stream().mapToInt(Plunge::cost).sum();
    return chances(kamikazes).expected(this::worth) - lost;
  }

  /** Both sides place hits, so each is taken to fall on an average ship. */
  private double worth(Hits hits) {
    double damage = share("damage");
    double sum = 0;
    double all = 0;
    for (Unit ship : targets()) {
      double tells = Math.min(1, ship.rating(Ships.DEFENCE) / FACES);
      double value = value(ship);
      sum +=
          value * (hits.sunk() * (tells + (1 - tells) * damage) + hits.damaged() * tells * damage);
      all += value;
    }
    return Math.min(all, sum / targets().size());
  }

  /** A ship is paid for twice, and takes its cargo down with it. */
  private double value(Unit ship) {
    return 2 * cost(ship) + Board.of(state).cargo(ship).stream().mapToInt(Plunge::cost).sum();
  }

  private double share(String key) {
    return table.get("advice").get(key).asInt() / 100.0;
  }

  private static int cost(Unit unit) {
    return Math.max(1, unit.rating("cost"));
  }
}
