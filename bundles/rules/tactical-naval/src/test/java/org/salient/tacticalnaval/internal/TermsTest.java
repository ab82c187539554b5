package org.salient.tacticalnaval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each term and string constant that a doctrine can read. */
class TermsTest {
  private static final String STILL = "type: cruiser, speed: 0";
  private static final String WESTBOUND =
      "type: cruiser, course: 270, speed: 20, " + Trial.NORTH_EAST;

  private static Trial noting(String own, String other, String value) {
    return Trial.of(own, other, "", "RULE THEN VAR_SET 1 " + value + " END");
  }

  /** The target has run 412 metres west by the fifth evaluation. */
  @ParameterizedTest
  @CsvSource({
    "BRG, 32.9, 0.2",
    "RNG, 4764, 30",
    "CRS, 270, 0",
    "SPD, 20, 1",
    "CPA, 4000, 30",
    "AOB, 57.1, 0.2",
    "SILOS, 10.9, 0.6",
    "CONF, 95, 0",
    "AGE, 0, 0",
    "ATTACKRNG, 20000, 0",
    "LAYER, -60, 0",
    "TIME, 40, 0",
    "CONTACT_HEALTH, 100, 0",
    "OWN_HEALTH, 100, 0"
  })
  void numbers(String term, double expected, double error) {
    assertThat(noting(STILL, WESTBOUND, term).play(50).tacticVariable(1))
        .isCloseTo(expected, offset(error));
  }

  @ParameterizedTest
  @CsvSource({"ALT, 3000", "PERIDEPTH, -14", "OWN_ALT, -14", "OWN_CRS, 45", "OWN_SPD, 4"})
  void numbersOfASubmarineAndAnAircraft(String term, double expected) {
    Trial trial =
        noting("type: submarine, course: 45, speed: 4", "type: fighter, " + Trial.NORTH_EAST, term);
    assertThat(trial.play(10).tacticVariable(1)).isCloseTo(expected, offset(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CLASS         | SUB          | type: submarine, altitude: 0
          CLASS         | SURF         | type: merchant
          CLASS         | AIR          | type: jet
          CLASS         | HELO         | type: helicopter
          CLASS         | LAND         | type: battery
          CLASS         | MINE         | type: mine
          CLASS         | WEAP         | type: torpedo
          CLASS         | MISSILE      | type: sea-skimmer
          CLASS         | PROJECTILE   | type: shell
          CLASS         | DOWNED_PILOT | type: pilot, stranger: true
          MISSILE_CLASS | ASM          | type: sea-skimmer
          MISSILE_CLASS | AAM          | type: interceptor
          ROLE          | CAPITAL      | type: battleship
          ROLE          | MERCHANT     | type: merchant
          """)
  void whatAContactIs(String term, String constant, String other) {
    String tactic =
        "RULE IF %1$s = \"%2$s\" THEN VAR_ADD 1 1 END RULE IF %1$s != \"%2$s\" THEN VAR_ADD 1 5 END"
            .formatted(term, constant);
    String near = ", at: [20000, 22000]";
    assertThat(Trial.of("type: frigate", other + near, "", tactic).play(10).tacticVariable(1))
        .isEqualTo(1);
    String unlike = other.equals("type: merchant") ? "type: jet" : "type: merchant";
    assertThat(Trial.of("type: frigate", unlike + near, "", tactic).play(10).tacticVariable(1))
        .isEqualTo(5);
  }

  /** Each sensor alone finds what it should, and nothing once it is switched off. */
  @ParameterizedTest
  @CsvSource({
    "Visual, frigate, merchant, 5000",
    "Radar, frigate, merchant, 30000",
    "FCRadar, frigate, jet, 8000",
    "Infrared, frigate, merchant, 5000",
    "ESM, frigate, missile-boat, 50000",
    "Active Sonar, frigate, submarine, 3000",
    "Passive Sonar, submarine, merchant, 4000",
    "Active Intercept, submarine, destroyer, 4000",
    "Sonobuoy, helicopter, submarine, 3000",
    "MAD, helicopter, submarine, 300"
  })
  void sources(String sensor, String own, String other, int range) {
    String silence =
        Sensor.TITLES.stream()
            .map("SENSOR \"%s\" OFF "::formatted)
            .collect(Collectors.joining("", "RULE IF INIT THEN ", ""));
    String target = "type: %s, at: [20000, %d], course: 90".formatted(other, 20_000 + range);
    String still = "speed: 0, type: " + own;
    String tactic = "RULE THEN VAR_SET 1 (SOURCE = \"%s\" AND AGE = 0) END".formatted(sensor);
    Trial on = Trial.of(still, target, silence + "SENSOR \"" + sensor + "\" 1 END", tactic);
    assertThat(on.play(20).tacticVariable(1)).isEqualTo(1);
    assertThat(Trial.of(still, target, silence + "END", tactic).play(20).tacticVariable(1))
        .isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UPD     | 10 | type: merchant, speed: 0, at: [20000, 50000]
          UEV     | 70 | type: merchant, speed: 0, at: [20000, 50000]
          UAF     | 70 | type: merchant, speed: 0, at: [20000, 50000], stranger: true
          UAE     | 20 | type: battleship, at: [20000, 35000], orders: [engage own]
          HOSTILE | 10 | type: merchant, at: [20000, 25000]
          FRIEND  | 10 | type: merchant, at: [20000, 25000], stranger: true
          """)
  void classifications(String identity, int seconds, String other) {
    Trial trial =
        noting("type: frigate, speed: 0, hull: 999", other, "(ID = \"" + identity + "\")");
    assertThat(trial.play(seconds).tacticVariable(1)).isEqualTo(1);
    assertThat(trial.contact().identity.name()).isEqualTo(identity);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NONE         | none
          VID          | vid away
          ENGAGE       | engage other
          RETURNTOBASE | return-to-base
          COVER        | cover far
          SCRAM        | scram
          MOVE         | move 1000,1000
          RESCUE       | rescue far
          SEARCH       | search 1000,1000
          """)
  void userOrders(String constant, String order) {
    Trial trial = noting(STILL, WESTBOUND, "(ORDER = \"" + constant + "\")");
    trial.order(constant.equals("NONE") ? "scram" : "none");
    assertThat(trial.play(10).tacticVariable(1)).isZero();
    assertThat(trial.order(order).play(10).tacticVariable(1)).isEqualTo(1);
  }

  @Test
  void aSolutionAgesAndIsDropped() {
    String blind = "RULE IF TIME = 40 THEN SENSOR \"Visual\" OFF END";
    Trial trial = Trial.of(STILL, WESTBOUND, blind, "RULE THEN VAR_SET 1 AGE VAR_SET 2 CONF END");
    trial.play(110);
    assertThat(trial.tacticVariable(1)).isEqualTo(60);
    assertThat(trial.tacticVariable(2)).isCloseTo(53, offset(0.01));
    assertThat(trial.contact().x).as("dead reckoning").isCloseTo(21_971, offset(60.0));
    assertThat(trial.play(Lookout.MEMORY).own().contacts).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"NEWTRACK", "NEW_TRACK =3D 1", "new_track !=3D 0"})
  void theDoctrineRunsAtIntervalsAndOnceForANewContact(String test) {
    String counts =
        """
        RULE IF INIT THEN VAR_ADD 1 1 END
        RULE IF %s THEN VAR_ADD 2 1 ELSE VAR_ADD 3 1 END
        RULE IF RNG > 0 THEN VAR_ADD 4 1 END
        """
            .formatted(test);
    Trial trial = Trial.of(STILL, WESTBOUND, counts, counts).play(50);
    assertThat(IntStream.rangeClosed(1, 4).mapToDouble(trial::variable))
        .containsExactly(1.0, 1.0, 5.0, 1.0);
    assertThat(IntStream.rangeClosed(1, 4).mapToDouble(trial::tacticVariable))
        .containsExactly(1.0, 1.0, 4.0, 5.0);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void timersAndVariables(int n) {
    String doctrine =
        """
        RULE IF INIT THEN SET_TIMER # 100  VAR_SET # 7  VAR_ADD # 5  VAR_SUB # 2  VAR_MUL # 3  VAR_DIV # 4 END
        RULE IF TIME = 10 AND VAR# = 7.5 THEN VAR_SET # TIMER# END
        RULE IF TIME = 20 THEN CLEAR_TIMER # VAR_SET # TIMER# END
        """
            .replace("#", String.valueOf(n));
    Trial trial = Trial.of(STILL, WESTBOUND, doctrine, "");
    assertThat(trial.play(10).variable(n)).isEqualTo(7.5);
    assertThat(trial.play(10).variable(n)).isEqualTo(90);
    assertThat(trial.play(10).variable(n)).isEqualTo(-1);
  }

  @Test
  void randomRanges() {
    String doctrine = "RULE IF EXPR {1,10} > 5.5 THEN VAR_ADD 1 1 END";
    assertThat(Trial.of(STILL, WESTBOUND, doctrine, "").play(2_000).variable(1))
        .isBetween(80.0, 120.0);
  }

  @ParameterizedTest
  @CsvSource({"light-guns, PROJECTILE", "deck-torpedoes, WEAP"})
  void weaponAway(String weapon, String fired) {
    String doctrine = "RULE IF WEAPON_AWAY THEN VAR_ADD 1 1 VAR_SET 2 (WEAPON_CLASS = \"%s\") END";
    Trial trial =
        Trial.of(
            "type: destroyer",
            "type: battleship, at: [20000, 24000]",
            doctrine.formatted(fired),
            "RULE IF INIT THEN ATTACK \"" + weapon + "\" END");
    trial.play(60);
    assertThat(List.of(trial.variable(1), trial.variable(2))).containsExactly(1.0, 1.0);
  }
}
