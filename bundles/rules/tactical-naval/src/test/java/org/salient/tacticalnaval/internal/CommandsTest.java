package org.salient.tacticalnaval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.tactics.Point;

/** Each command of a doctrine, and who wins when commands and orders disagree. */
class CommandsTest {
  private static final String ANCHORED = "type: merchant, speed: 0, hull: 999, " + Trial.NORTH_EAST;
  private static final String DESTROYER = "type: destroyer, course: 90, speed: 0";

  private static Trial tactic(String own, String other, String commands) {
    return Trial.of(own, other, "", "RULE Test IF TRUE THEN\n" + commands + "\nEND");
  }

  @ParameterizedTest
  @CsvSource({
    "SETCRS 200, 200",
    "STEER_TO, 37",
    "STEER_AWAY, 217",
    "STEER_ABEAM, 127",
    "STEER_OBLIQUE 30, 67",
    "STEER_EVASIVE, 172"
  })
  void steering(String command, double course) {
    assertThat(tactic(DESTROYER, ANCHORED, command).play(60).own().heading)
        .isCloseTo(course, offset(0.5));
  }

  @ParameterizedTest
  @CsvSource({"INTERCEPT, true", "TERMINAL_HOME, true", "STEER_TO, false"})
  void aCollisionCourse(String command, boolean meets) {
    String crossing = "type: cruiser, course: 270, " + Trial.NORTH_EAST;
    Trial trial = tactic("type: destroyer, speed: 30", crossing, command).play(60);
    assertThat(trial.contact().closestApproach() < 150).isEqualTo(meets);
  }

  @ParameterizedTest
  @CsvSource({
    "SETSPD 123, 123",
    "SETSPD 900, 200",
    "MIN_SPD, 80",
    "LOITER_SPD, 110",
    "TRANSIT_SPD, 150",
    "MAX_SPD, 200"
  })
  void speeds(String command, double knots) {
    Trial trial = tactic("type: dive-bomber, speed: 95", ANCHORED, command).play(30);
    assertThat(trial.own().speed / Figures.KNOT).isCloseTo(knots, offset(0.01));
  }

  @ParameterizedTest
  @CsvSource({
    "dive-bomber, SETALT 2500, 2500",
    "dive-bomber, SETPITCH 10, 3804",
    "torpedo-bomber, TERMINAL_HOME, 15",
    "submarine, SETALT -50, -50",
    "submarine, SETPITCH -10, -41",
    "submarine, SETALT 500, 0",
    "destroyer, SETPITCH -10, 0"
  })
  void altitudes(String type, String command, double metres) {
    assertThat(tactic("type: " + type, ANCHORED, command).play(60).own().altitude)
        .isCloseTo(metres, offset(1.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UPD", "UEV", "UAF", "UAE", "HOSTILE", "FRIEND"})
  void identify(String identity) {
    Trial trial =
        tactic(DESTROYER, ANCHORED, "IDENTIFY \"" + identity + "\" ATTACK_BEST").play(300);
    assertThat(trial.contact().identity.name()).isEqualTo(identity);
    assertThat(trial.get("other").damage == 0).isEqualTo(identity.equals("FRIEND"));
  }

  /** The destroyer has 70 rounds for its guns and 6 torpedoes, which reach 5,000 metres. */
  @ParameterizedTest
  @CsvSource({
    "ATTACK \"light-guns\", 3000, 69, 6",
    "ATTACK \"deck-torpedoes\", 3000, 70, 3",
    "ATTACK \"deck-torpedoes\", 9000, 70, 6",
    "ATTACK \"heavy-guns\", 3000, 70, 6",
    "ATTACK_BEST, 3000, 70, 3",
    "ATTACK_BEST, 9000, 69, 6",
    "ATTACK_BEST, 16000, 70, 6",
    "FIRE_BEST, 16000, 70, 3"
  })
  void attacks(String command, int range, int shells, int torpedoes) {
    String other = "type: merchant, at: [20000, " + (20_000 + range) + "]";
    List<Mount> mounts = tactic(DESTROYER, other, command).play(10).own().mounts;
    assertThat(List.of(mounts.get(0).rounds, mounts.get(1).rounds))
        .containsExactly(shells, torpedoes);
  }

  @ParameterizedTest
  @CsvSource({
    "COUNTERMEASURE \"chaff\", chaff-cloud",
    "COUNTERMEASURE \"noisemaker\", noise-decoy",
    "LAUNCH \"helicopter\", helicopter"
  })
  void launches(String command, String type) {
    assertThat(tactic("type: frigate", ANCHORED, command).play(30).launched())
        .containsExactly(type);
  }

  @Test
  void aDecoyDrawsOffAHomingTorpedo() {
    String torpedo = "type: homing-torpedo, doctrine: torpedo, at: [22000, 20000], course: 270";
    Trial trial =
        Trial.of(
            "type: frigate, speed: 0", torpedo, "RULE THEN COUNTERMEASURE \"noisemaker\" END", "");
    trial.get("other").warhead = trial.own().fleet.doctrines.catalogue.weapon("homing-torpedoes");
    assertThat(trial.play(120).get("other").isPresent()).isFalse();
    assertThat(trial.own().damage).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "ENABLE, armed, false",
    "DETONATE, exploded, true",
    "SHUTDOWN, shut down, false",
    "MAX_SPD, safe, false"
  })
  void weapons(String command, String state, boolean hurts) {
    String above = "type: merchant, speed: 0, at: [20100, 20000]";
    Trial trial = Trial.of("type: mine", above, "RULE THEN " + command + " END", "").play(10);
    assertThat(trial.own().state()).isEqualTo(state);
    assertThat(trial.get("other").damage > 0).isEqualTo(hurts);
  }

  @Test
  void anAircraftLandsWhereItCameFrom() {
    Trial trial = Trial.of("type: fighter", ANCHORED, "RULE IF TIME > 100 THEN LAND END", "");
    assertThat(trial.play(150).own().isPresent()).isTrue();
    assertThat(trial.play(200).own().state()).isEqualTo("landed");
  }

  @Test
  void tacticCenterMovesThePatrol() {
    String doctrine = "RULE IF TIME = 100 THEN TACTIC_CENTER END";
    Trial trial = Trial.of("type: destroyer, patrol: 2000", ANCHORED, doctrine, "").play(100);
    assertThat(trial.own().goal()).contains(new Point(20_000, 20_000));
    Point here = new Point(trial.own().x, trial.own().y);
    assertThat(trial.play(1_500).own().goal()).contains(here);
    assertThat(here.distance(trial.own().x, trial.own().y)).isCloseTo(2_000, offset(200.0));
  }

  @Test
  void tacticWorksOnlyForANewContact() {
    String late = "RULE IF NOT NEWTRACK THEN TACTIC \"idle\" END";
    Trial trial = Trial.of(DESTROYER, ANCHORED, late, "RULE THEN TACTIC \"idle\" VAR_ADD 1 1 END");
    assertThat(trial.play(40).tacticVariable(1)).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({
    "'', scram, false, tactic: Test (250)",
    "PRIORITY 226, scram, false, tactic: Test (226)",
    "PRIORITY 224, scram, false, User: scram (225)",
    "PRIORITY 101, none, true, tactic: Test (101)",
    "PRIORITY 99, none, true, AI: return to base (100)",
    "PRIORITY 2, none, false, tactic: Test (2)",
    "PRIORITY 2, scram, true, User: scram (225)"
  })
  void theHighestPriorityCommands(String priority, String order, boolean hurt, String command) {
    Trial trial = tactic(DESTROYER, ANCHORED, priority + "\nSTEER_TO").order(order);
    trial.own().damage = hurt ? 40 : 0;
    assertThat(trial.play(20).own().command()).isEqualTo(command);
  }

  @ParameterizedTest
  @CsvSource({"'', 10", "PERSIST 40, 40"})
  void aCommandLapses(String persist, int seconds) {
    String doctrine = "RULE Once IF INIT THEN\n" + persist + "\nSETCRS 0 END";
    Trial trial = Trial.of(DESTROYER, ANCHORED, doctrine, "");
    assertThat(trial.play(seconds).own().command()).isEqualTo("probe: Once (250)");
    assertThat(trial.play(10).own().command()).isEqualTo("Scenario: hold course (1)");
  }

  @Test
  void ordersAreCarriedOutInTurn() {
    Trial trial = Trial.of(DESTROYER, "type: pilot, stranger: true, at: [20000, 23000]", "", "");
    trial.order("move 23000,20000 30").order("then rescue other").order("then cover far");
    assertThat(trial.play(150).own().x).isGreaterThan(21_500);
    assertThat(trial.play(600).get("other").state()).isEqualTo("rescued");
    assertThat(trial.own().mission.order()).isEqualTo(UserOrder.COVER);
  }

  @Test
  void identifyingEndsWhenTheContactIsKnownAndEngagingWhenItSinks() {
    Trial trial = Trial.of(DESTROYER, "type: merchant, speed: 0, at: [36000, 20000]", "", "");
    assertThat(trial.order("vid other").play(100).contact().identity).isEqualTo(Identity.UEV);
    assertThat(trial.play(300).contact().identity).isEqualTo(Identity.HOSTILE);
    assertThat(trial.own().mission.order()).isEqualTo(UserOrder.NONE);
    assertThat(trial.order("engage other").play(1_500).get("other").state()).isEqualTo("sunk");
    assertThat(trial.own().mission.order()).isEqualTo(UserOrder.NONE);
  }
}
