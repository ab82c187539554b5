package org.salient.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurvivalTest {
  private final Random random = new Random(1997);

  private List<Integer> stack(int size) {
    return random.ints(size, 1, 16).boxed().toList();
  }

  /** A duel is won with p * p * (3 - 2p), where p is the chance of the next wound. */
  @ParameterizedTest
  @CsvSource({"20, 10, 5, 27/32", "20, 5, 10, 5/32", "24, 12, 8, 20/27", "24, 9, 9, 1/2"})
  void duelsFollowTheFormula(int die, int attacker, int defender, String chance) {
    assertThat(Survival.of(die, List.of(attacker), List.of(defender)).attackerWin())
        .hasToString(chance);
  }

  /** Among equals each wound is a coin toss: the lone army needs four heads before two tails. */
  @Test
  void woundsCarryOverAndTiesGoToTheDefender() {
    Survival outnumbered = Survival.of(20, List.of(7), List.of(7, 7));
    assertThat(outnumbered.attackers()).hasToString("[3/16]");
    assertThat(outnumbered.defenders()).hasToString("[1/2, 13/16]");
    assertThat(outnumbered.defendersLiving()).containsExactly(0, 1);

    Survival outnumbering = Survival.of(20, List.of(7, 7), List.of(7));
    assertThat(outnumbering.attackers()).hasToString("[1/2, 13/16]");
    assertThat(outnumbering.attackersLiving()).containsExactly(1);
  }

  @Test
  void equalStacksTieExactlyInAnyOrder() {
    for (int i = 0; i < 100; i++) {
      List<Integer> stack = stack(8);
      List<Integer> shuffled = new ArrayList<>(stack);
      Collections.shuffle(shuffled, random);
      Survival survival = Survival.of(i % 2 == 0 ? 20 : 24, stack, shuffled);
      assertThat(survival.attackerWin()).hasToString("1/2");
      assertThat(survival.attackersLiving()).isEmpty();
      assertThat(survival.defendersLiving()).contains(7);
    }
  }

  @Test
  void chancesAreReducedAndSymmetricAndOneSideWins() {
    for (int i = 0; i < 30; i++) {
      List<Integer> attackers = stack(1 + random.nextInt(8));
      List<Integer> defenders = stack(1 + random.nextInt(32));
      Survival survival = Survival.of(20, attackers, defenders);
      assertThat(survival.defenders()).last().isEqualTo(survival.attackerWin().complement());
      assertThat(Survival.of(20, defenders, attackers).attackers()).isEqualTo(survival.defenders());
      assertThat(survival.attackersLiving().isEmpty())
          .isNotEqualTo(survival.defendersLiving().isEmpty());
      assertThat(Stream.concat(survival.attackers().stream(), survival.defenders().stream()))
          .allMatch(it -> it.numerator().gcd(it.denominator()).equals(BigInteger.ONE));
    }
  }

  @ParameterizedTest
  @CsvSource({"20, 1, 1", "20, 4, 3", "24, 8, 8", "20, 8, 12", "24, 8, 32"})
  void realDiceAgree(int die, int attacking, int defending) {
    List<Integer> attackers = stack(attacking);
    List<Integer> defenders = random.ints(defending, 1, defending > 12 ? 6 : 16).boxed().toList();
    int battles = 20_000;
    int[] lived = new int[attacking + defending];
    for (int i = 0; i < battles; i++) {
      int[] health = fight(die, attackers, defenders);
      for (int army = 0; army < health.length; army++) {
        lived[army] += health[army] > 0 ? 1 : 0;
      }
    }
    Survival exact = Survival.of(die, attackers, defenders);
    List<Fraction> all =
        Stream.concat(exact.attackers().stream(), exact.defenders().stream()).toList();
    for (int army = 0; army < lived.length; army++) {
      double chance = Double.parseDouble(all.get(army).decimal());
      double deviation = Math.sqrt(chance * (1 - chance) / battles);
      assertThat((double) lived[army] / battles).isCloseTo(chance, within(4 * deviation + 1e-4));
    }
  }

  /** One battle, die by die. It gives the hit points left, the attackers' first. */
  private int[] fight(int die, List<Integer> attackers, List<Integer> defenders) {
    int[] health =
        Stream.concat(attackers.stream(), defenders.stream()).mapToInt(it -> 2).toArray();
    int attacker = 0;
    int defender = 0;
    while (attacker < attackers.size() && defender < defenders.size()) {
      boolean attackerHits = 1 + random.nextInt(die) <= attackers.get(attacker);
      boolean defenderHits = 1 + random.nextInt(die) <= defenders.get(defender);
      if (attackerHits && !defenderHits && --health[attackers.size() + defender] == 0) {
        defender++;
      } else if (defenderHits && !attackerHits && --health[attacker] == 0) {
        attacker++;
      }
    }
    return health;
  }
}
