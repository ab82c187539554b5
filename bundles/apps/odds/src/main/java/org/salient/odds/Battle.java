package org.salient.odds;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.CombatReport;

/** A Warlords battle: what was typed, each army's chance and verdict, and the report. */
public final class Battle {
  static final String SYSTEM = "warlords";
  static final String ARMY_SET = "Army set";

  private static final int DIE = 20;
  private static final int INTENSE_DIE = 24;
  private static final int MOST_ATTACKERS = 8;
  private static final int MOST_DEFENDERS = 32;

  private final ArmySet set;
  private final int die;
  private final String terrain;
  private final String fortification;
  private final Side attackers;
  private final Side defenders;
  private final Fraction attackerWin;

  /**
   * A battle as people type it. A blank terrain, fortification or order takes the default.
   *
   * @param attackers armies with commas between, first fighter first
   * @param attackerOrder types that fight first
   */
  public record Setting(
      String attackers,
      String defenders,
      boolean intense,
      String terrain,
      String fortification,
      String attackerOrder,
      String defenderOrder) {}

  private record Side(String name, Stack stack, List<Fraction> chances, List<Integer> living) {
    String typed() {
      return stack.armies.stream().map(Army::toString).collect(Collectors.joining(", "));
    }

    CombatReport addTo(CombatReport start) {
      CombatReport report = start.with(name + " bonus", stack.describeBonus());
      List<Integer> strengths = stack.strengths();
      for (int i = 0; i < chances.size(); i++) {
        Army army = stack.armies.get(i);
        String line =
            "%sfights at %d, survival %s, %s"
                .formatted(
                    army.isFinal() ? "" : army + ", ",
                    strengths.get(i),
                    chances.get(i).decimal(),
                    living.contains(i) ? "lives" : "dies");
        report = report.with(name + " " + (i + 1), line);
      }
      return report;
    }

    Data json() {
      List<Integer> strengths = stack.strengths();
      List<Data> armies =
          IntStream.range(0, chances.size())
              .mapToObj(
                  i ->
                      Data.map("army", stack.armies.get(i).toString(), "strength", strengths.get(i))
                          .with("survival", chances.get(i).decimal())
                          .with("lives", living.contains(i)))
              .toList();
      return Data.map("bonus", stack.describeBonus(), "armies", armies);
    }

    List<String> fractions() {
      return chances.stream().map(Fraction::toString).toList();
    }
  }

  /**
   * Reckons a battle.
   *
   * @throws BadInputException if the setting is no battle
   */
  public Battle(ArmySet set, Setting setting) {
    this.set = set;
    die = setting.intense() ? INTENSE_DIE : DIE;
    fortification =
        setting.fortification().isBlank()
            ? ArmySet.NONE
            : Names.resolve("fortification", setting.fortification(), set.fortifications.keySet());
    ArmySet.Fortification walls = Objects.requireNonNull(set.fortifications.get(fortification));
    terrain =
        setting.terrain().isBlank()
            ? walls.terrain()
            : Names.resolve("terrain", setting.terrain(), set.terrains);
    List<Army> attacking =
        Army.list("attackers", setting.attackers(), setting.attackerOrder(), MOST_ATTACKERS, set);
    List<Army> defending =
        Army.list("defenders", setting.defenders(), setting.defenderOrder(), MOST_DEFENDERS, set);
    Stack attack = new Stack(set, terrain, attacking, defending, 0);
    Stack defence = new Stack(set, terrain, defending, attacking, walls.bonus());
    Survival survival = Survival.of(die, strengths(attack), strengths(defence));
    attackers = new Side("Attacker", attack, survival.attackers(), survival.attackersLiving());
    defenders = new Side("Defender", defence, survival.defenders(), survival.defendersLiving());
    attackerWin = survival.attackerWin();
  }

  /** Two armies that never miss would fight for ever. */
  private List<Integer> strengths(Stack stack) {
    List<Integer> strengths = stack.strengths();
    for (int strength : strengths) {
      if (strength >= die) {
        throw new BadInputException(
            "On a die of %d sides, strengths run from 1 to %d, not %d."
                .formatted(die, die - 1, strength));
      }
    }
    return strengths;
  }

  /** Reckons the inputs of a report again. */
  static Battle of(ArmySet set, PastedReport report) {
    boolean intense = report.value("Die").equals(INTENSE_DIE + "sides");
    return new Battle(
        set,
        new Setting(
            report.value("Attackers"),
            report.value("Defenders"),
            intense,
            report.value("Terrain"),
            report.value("Fortification"),
            "",
            ""));
  }

  private String winner() {
    return attackerWin.againstHalf() > 0 ? "attacker" : "defender";
  }

  /** Every input, and each army's chance and verdict. */
  public CombatReport report() {
    CombatReport inputs =
        CombatReport.under(SYSTEM)
            .with(ARMY_SET, set.label())
            .with("Die", die + " sides")
            .with("Terrain", terrain)
            .with("Fortification", fortification)
            .with("Attackers", attackers.typed())
            .with("Defenders", defenders.typed());
    return defenders
        .addTo(attackers.addTo(inputs))
        .with(
            "Chance to win",
            "attacker "
                + attackerWin.decimal()
                + ", defender "
                + attackerWin.complement().decimal())
        .with("Winner", winner());
  }

  /** The result for scripts and for the browser. */
  public Data json() {
    return Data.map("attackerWin", attackerWin.toString(), "winner", winner())
        .with("attackerSurvival", attackers.fractions())
        .with("defenderSurvival", defenders.fractions())
        .with("attackersLiving", attackers.living())
        .with("defendersLiving", defenders.living())
        .with("attackers", attackers.json())
        .with("defenders", defenders.json())
        .with("die", die)
        .with("terrain", terrain)
        .with("fortification", fortification)
        .with("report", report().text());
  }
}
