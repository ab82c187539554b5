package org.salient.tacticalland.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.tactics.Battle;

class OrdersTest {
  private static final String DRILLED =
      "{at: [1500, 1000], tactics: 100, stupidity: 0, stead: 100}";
  private static final String FAR = "{at: [1500, 1900]}";

  private static Drill facing(int metres, String more) {
    return new Drill(DRILLED, "{at: [1500, %d], %s}".formatted(1000 + metres, more));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "move-to 1500,1100 | 400",
        "move-to d1 | 110",
        "approach d1 250 | 250",
        "approach d1 700 | 500",
        "avoid d1 800 | 800",
        "avoid d1 100 | 500",
        "keep-distance d1 250 | 250",
        "keep-distance 1500,1500 800 | 800",
        "face 0,1000 | 500",
        "charge 1500,1300 | 200"
      })
  void aMoveOrderEndsAtItsDistance(String order, int metres) {
    Drill drill = facing(500, "").order("a1", order).play(50);
    assertThat(drill.gap()).isCloseTo(metres, within(25.0));
    assertThat(drill.unit("a1").command()).isEqualTo("No orders");
  }

  @Test
  void aContinuousOrderFollowsItsTargetAndAPlainOneDoesNot() {
    for (String flag : List.of("", " continuous")) {
      Drill drill =
          facing(300, "flocking: none").order("a1", "keep-distance d1 300" + flag).play(2);
      drill.order("d1", "move-to 1500,1800").play(60);
      assertThat(drill.gap()).isCloseTo(flag.isEmpty() ? 790 : 300, within(30.0));
    }
  }

  @Test
  void queuedOrdersWaitTheirTurnAndNoMoveForgetsThem() {
    Drill drill = new Drill(DRILLED, FAR).order("a1", "move-to 1500,1200");
    drill.order("a1", "then face 0,1200").order("a1", "then hold-fire").play(5);
    assertThat(drill.unit("a1").orders.fire).isEqualTo(Verb.NO_FIRE_ORDER);
    assertThat(drill.play(25).unit("a1").heading).isCloseTo(270, within(2.0));
    assertThat(drill.unit("a1").orders.fire).isEqualTo(Verb.HOLD_FIRE);

    drill.order("a1", "move-to 0,1200").order("a1", "then move-to 0,0").play(2);
    double x = drill.order("a1", "no-move").unit("a1").x;
    assertThat(drill.play(9).unit("a1").x).isEqualTo(x).isLessThan(1500);
  }

  @ParameterizedTest
  @CsvSource({"charge d1", "attack-at-will"})
  void anAttackClosesToMeleeUnlessItIsCalledOff(String order) {
    assertThat(facing(400, "").order("a1", order).play(22).shots).contains("a1 melee");
    assertThat(facing(400, "").order("a1", order).play(2).order("a1", "no-attack").play(30).shots)
        .isEmpty();
  }

  @Test
  void onlyAContinuousAttackGoesOnToTheNextEnemy() {
    for (String flag : List.of("", " continuous")) {
      Drill drill =
          new Drill("{at: [1500, 1000], men: 9000}", "{at: [1500, 1100]}, {at: [1500, 1600]}");
      drill.order("a1", "attack-at-will" + flag).play(60);
      assertThat(drill.unit("d1").state()).isEqualTo("destroyed");
      assertThat(drill.unit("d2").isPresent()).isEqualTo(flag.isEmpty());
    }
  }

  @Test
  void awaitingAChargeBluntsIt() {
    String charger = "{at: [1500, 1000], orders: charge d1}";
    Battle braced = Drill.battle(charger, "{at: [1500, 1200], orders: await-charge}");
    Battle idle = Drill.battle(charger, "{at: [1500, 1200]}");
    assertThat(Drill.mean(braced, 6, it -> it.unit("d1").partLost()))
        .isLessThan(0.8 * Drill.mean(idle, 6, it -> it.unit("d1").partLost()));
  }

  @Test
  void fireMissileClosesToRangeForOneVolleyOrMany() {
    assertThat(facing(600, "range: 0").order("a1", "fire-missile d1").play(30).volleys("a1"))
        .isEqualTo(1);
    Drill drill = facing(600, "range: 0").order("a1", "fire-missile 1500,1600 continuous");
    assertThat(drill.play(30).volleys("a1")).isGreaterThan(2);
  }

  @ParameterizedTest
  @CsvSource({
    // Whether it fires when halted, marching, shot at, and with a friend in the melee.
    "no-fire-order, false, false, true, false",
    "hold-fire, false, false, false, false",
    "fire-normal, true, false, true, false",
    "fire-at-will, true, true, true, false",
    "fire-force, true, true, true, true"
  })
  void aFireOrderSaysWhenToFire(
      String order, boolean halted, boolean marching, boolean shotAt, boolean intoMelee) {
    Drill march = facing(380, "").order("a1", "move-to 1500,1300").play(1);
    Drill melee = new Drill(DRILLED + ", {at: [1500, 1250]}", "{at: [1500, 1300]}");
    List<Drill> drills =
        List.of(facing(380, ""), march, facing(380, "orders: fire-at-will"), melee);
    assertThat(drills.stream().map(it -> it.order("a1", order).play(3).volleys("a1") > 0))
        .containsExactly(halted, marching, shotAt, intoMelee);
  }

  @Test
  void aHoldOrderDecidesOnPursuit() {
    List<Double> pursuits = new ArrayList<>();
    for (String order : List.of("hold-ground", "no-hold", "hold-pursue")) {
      String a1 = "{at: [1500, 1000], fear: 100, orders: %s}".formatted(order);
      Battle battle = Drill.battle(a1, "{at: [1500, 1060], stead: 0, ld: 0, fear: 0}, " + FAR);
      pursuits.add(Drill.mean(battle, 1, it -> it.noted("a1 pursues")));
    }
    assertThat(pursuits.get(0)).isLessThan(0.1);
    assertThat(pursuits.get(1)).isBetween(0.2, 0.8);
    assertThat(pursuits.get(2)).isEqualTo(1);
  }

  @Test
  void aFormationWheelsACrowdStraysAndOpenOrderGoesStraight() {
    Function<String, Regiment> marched =
        flock ->
            new Drill(DRILLED, FAR)
                .order("a1", flock)
                .order("a1", "move-to 0,1000")
                .play(2)
                .unit("a1");
    assertThat(marched.apply("flock-formate").heading).isEqualTo(320);
    assertThat(marched.apply("flock-formate").x).isEqualTo(1500);
    assertThat(Math.abs(marched.apply("flock-mill").y - 1000)).isGreaterThan(0.5);
    assertThat(marched.apply("flock-none").y).isCloseTo(1000, within(0.01));
    assertThat(marched.apply("flock-none").x).isLessThan(marched.apply("flock-mill").x);
  }
}
