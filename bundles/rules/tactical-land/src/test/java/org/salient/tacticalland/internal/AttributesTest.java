package org.salient.tacticalland.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.salient.tactics.Battle;

/** Each attribute is tried at 10 and at 90, in a drill where it should tell. */
class AttributesTest {
  private static final String CLOSE = "{at: [1500, 1060]}";
  private static final String FAR = "{at: [1500, 1900]}";

  /** The measure should rise with the attribute of a1. */
  private record Trial(String a1, String defenders, int ticks, ToDoubleFunction<Drill> measure) {}

  private static double harm(Drill drill) {
    return drill.unit("d1").partLost();
  }

  private static double survivors(Drill drill) {
    return drill.unit("a1").men;
  }

  private static double nerve(Drill drill) {
    return -drill.noted("a1 routs");
  }

  private static Trial trial(Attribute attribute) {
    String guns = "{at: [1500, 1300], men: 600, orders: fire-at-will}";
    String aboutTurn = "orders: 'face 1500,0'";
    return switch (attribute) {
      case MOVEMENT -> new Trial("orders: 'move-to 1500,1500'", FAR, 5, it -> it.unit("a1").y);
      case WEAPON_SKILL, POWER, ATTACKS -> new Trial("", CLOSE, 3, AttributesTest::harm);
      case RANGED_SKILL ->
          new Trial("orders: fire-at-will", "{at: [1500, 1300]}", 9, AttributesTest::harm);
      case TOUGHNESS, WOUNDS -> new Trial("", CLOSE, 3, AttributesTest::survivors);
      case INITIATIVE -> new Trial("men: 5000", CLOSE, 1, AttributesTest::survivors);
      case FEARSOMENESS -> new Trial("", CLOSE, 1, it -> it.noted("d1 breaks in fear"));
      case STEADFASTNESS, LEADERSHIP -> new Trial("", guns, 16, AttributesTest::nerve);
      case TACTICS -> new Trial(aboutTurn + ", ld: 0", FAR, 1, it -> -it.noted("confusion"));
      case STUPIDITY -> new Trial(aboutTurn, FAR, 1, it -> it.noted("confusion"));
      case FEROCIOUSNESS ->
          new Trial("", "{at: [1500, 1200]}", 9, it -> it.noted("without orders"));
    };
  }

  private static double at(Attribute attribute, int value) {
    Trial trial = trial(attribute);
    String a1 = "{at: [1500, 1000], %s: %d, %s}".formatted(attribute.key, value, trial.a1());
    return Drill.mean(Drill.battle(a1, trial.defenders()), trial.ticks(), trial.measure());
  }

  @ParameterizedTest
  @EnumSource
  void eachAttributeHasItsEffect(Attribute attribute) {
    assertThat(at(attribute, 90)).isGreaterThan(at(attribute, 10) + 0.02);
  }

  @Test
  void powerIsAlsoSolidity() {
    Battle heavy = Drill.battle("{at: [1500, 1000], power: 90, attacks: 0}", CLOSE);
    Battle light = Drill.battle("{at: [1500, 1000], power: 10, attacks: 0}", CLOSE);
    assertThat(Drill.mean(heavy, 4, it -> it.unit("d1").y)).isGreaterThan(1080);
    assertThat(Drill.mean(light, 4, it -> it.unit("a1").y)).isLessThan(980);
  }

  @Test
  void aHeadquartersLendsItsLeadership() {
    String a1 = "{at: [1500, 1000], stupidity: 80, ld: 0, orders: 'face 1500,0'}";
    Battle near = Drill.battle(a1 + ", {like: headquarters, at: [1500, 800]}", FAR);
    Battle far = Drill.battle(a1 + ", {like: headquarters, at: [1500, 100]}", FAR);
    assertThat(Drill.mean(near, 1, it -> it.noted("confusion")))
        .isLessThan(Drill.mean(far, 1, it -> it.noted("confusion")) - 0.2);
  }

  @Test
  void aSetOutOfTenImportsAtTenTimesAndTheRestIsHuman() {
    Regiment orc = new Drill("{at: [9, 9], scale: 10, M: 4, WS: 3, T: 4.5, Ld: 7}", FAR).unit("a1");
    assertThat(Stream.of(Attribute.values()).map(orc::get))
        .containsExactly(40, 30, 30, 30, 45, 30, 30, 30, 30, 30, 30, 30, 30, 70);
  }
}
