package org.salient.air.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.salient.air.internal.Skies.GUARD;
import static org.salient.air.internal.Skies.HEAVY;
import static org.salient.air.internal.Skies.RIFLES;
import static org.salient.air.internal.Skies.STUKA;
import static org.salient.air.internal.Skies.fate;
import static org.salient.air.internal.Skies.hex;
import static org.salient.air.internal.Skies.map;
import static org.salient.air.internal.Skies.order;
import static org.salient.air.internal.Skies.percent;
import static org.salient.air.internal.Skies.playTo;
import static org.salient.air.internal.Skies.preview;
import static org.salient.air.internal.Skies.refusal;
import static org.salient.air.internal.Skies.round;
import static org.salient.air.internal.Skies.send;
import static org.salient.air.internal.Skies.setUp;
import static org.salient.air.internal.Skies.unit;
import static org.salient.air.internal.Skies.war;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.Distribution;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Steps;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.AntiAir;
import org.salient.model.air.Bombing;
import org.salient.model.air.Mission;
import org.salient.model.air.Missions;
import org.salient.model.air.Raid;
import org.salient.model.land.Land;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

class BombingTest {
  private static final Data SURPRISE = Data.map("ussr", "germany");

  private static TestWar front(String terrain) {
    return TestWar.on(map().terrain(terrain, "12,2").build())
        .unit("a", STUKA, "Posen")
        .unit("b", STUKA, "Posen")
        .unit("rifles", RIFLES, "12,2");
  }

  @ParameterizedTest
  @CsvSource({
    "clear,    fine, false, a,   40",
    "clear,    fine, false, a b, 64",
    "clear,    fine, true,  a,   64",
    "mountain, fine, false, a,   40",
    "forest,   fine, false, a,   20",
    "clear,    rain, false, a,   20",
    "clear,    snow, false, a,   20",
    "swamp,    rain, false, a,   10"
  })
  void theChanceOfAGroundStrike(
      String terrain, String weather, boolean surprise, String bombers, double percent) {
    TestWar war =
        front(terrain).set("weather", weather).set("surprise", surprise ? SURPRISE : null);

    assertThat(percent(preview(playTo(Air.GROUND_STRIKE, war), bombers, "12,2"), "Spent"))
        .isEqualTo(percent);
  }

  @ParameterizedTest
  @CsvSource({"6, ready", "7, spent"})
  void aGroundStrikeSpendsTheBomberAndUsesAMission(int draw, String rifles) {
    TestGame game = playTo(Air.GROUND_STRIKE, front("clear")).dice(Air.GROUND_STRIKE, draw);

    order(game, "a", "12,2");

    assertThat(List.of(fate(game, "a"), fate(game, "b"), fate(game, "rifles")))
        .containsExactly("spent", "ready", rifles);
    Power germany = unit(game, "a").power();
    assertThat(Impulse.of(game.state()).used(germany, Impulse.AIR_MISSIONS)).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a       | 12,2  | allowed",
        "a       | 13,2  | needs a hex with a ready enemy",
        "a       | 21,2  | reaches 6 hexes on this flight, and Moscow is 12 away",
        "a       | Narva | Narva",
        "tired   | 12,2  | is spent",
        "heavy   | 12,2  | is not equipped for ground strike",
        "cut-off | 12,2  | is out of supply",
        "rifles  | 12,2  | is not under German command",
        "nobody  | 12,2  | no unit"
      })
  void aRefusalSaysWhy(String unit, String target, String reason) {
    TestWar war =
        TestWar.on(map().terrain("lake", "4-6,0-1").terrain("lake", "0-3,1").build())
            .unit("a", STUKA, "Posen")
            .unit("tired", STUKA, "Posen")
            .unit("heavy", HEAVY, "Posen")
            .unit("cut-off", STUKA, "1,0")
            .unit("rifles", RIFLES, "12,2")
            .spent("tired");

    assertThat(refusal(playTo(Air.GROUND_STRIKE, war), unit, target)).contains(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"storm", "blizzard"})
  void inTheWorstWeatherAircraftOnlyRebase(String weather) {
    TestGame game = setUp(front("clear").set("weather", weather)).start();

    game.skipTo(Decisions.ACTION).answer(Answer.one(Impulse.AIR));

    assertThat(game.decision().kind()).isEqualTo(Air.REBASE);
  }

  @Test
  void anActionLimitsTheMissions() {
    Data oneMission = Data.map("germany", Data.map("combined", Data.map("air-missions", 1)));
    TestSetup setUp =
        setUp(front("clear")).document("tables/actions", Data.map("powers", oneMission));

    assertThat(refusal(playTo(Air.GROUND_STRIKE, setUp), "a b", "12,2")).contains("only 1 left");
  }

  @ParameterizedTest
  @CsvSource({
    // strategic factors, the die, points on factories, points on oil, stars
    " 8,  1, 0, 0, 0",
    " 8,  2, 1, 0, 0",
    " 8, 10, 2, 0, 1",
    " 1,  8, 1, 0, 0",
    "32, 10, 2, 1, 2"
  })
  void strategicBombingFallsOnFactoriesThenOil(
      int factors, int die, int factories, int oil, int stars) {
    TestWar war = war().unit("a", "germany heavy-bomber range=14 strategic=" + factors, "Posen");
    TestGame game = playTo(Air.STRATEGIC_BOMBING, war);

    order(game.dice(Air.ANTI_AIR, 100_000).dice(Air.STRATEGIC_BOMBING, die), "a", "Minsk");

    Bombing bombing = Bombing.of(game.state());
    assertThat(bombing.lost(hex(game, "Minsk"), Bombing.FACTORIES)).isEqualTo(factories);
    assertThat(bombing.lost(hex(game, "Minsk"), Bombing.OIL)).isEqualTo(oil);
    Event result = game.events(Air.STRATEGIC_BOMBING).get(0);
    assertThat(result.get("stars").asInt()).isEqualTo(stars);
    assertThat(result.get("victim").asText()).isEqualTo("ussr");
    game.skipUntil(() -> game.state().turn() == 2);
    assertThat(Bombing.of(game.state()).lost(hex(game, "Minsk"), Bombing.FACTORIES)).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    // flak, bombers, shift, the most points, the mean
    " 0, 1,  0,  0, 0",
    " 8, 1,  0,  9, 2.85",
    "12, 1,  0,  9, 4.5",
    " 8, 3,  0,  9, 4.5",
    "12, 1,  2, 18, 9",
    " 1, 1, -1,  0, 0",
    "99, 9,  0, 36, 18"
  })
  void flakRollsByItsColumn(int flak, int bombers, int shift, int most, double mean) {
    Distribution<Integer> points =
        AntiAir.of(setUp(war()).start().state()).chances(flak, bombers, shift);

    assertThat(points.at(1)).isEqualTo(most);
    assertThat(points.expected(it -> it)).isCloseTo(mean, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    // the draw for 18, 10, 5 and 3 points; then the bombers that are lost, and that strike
    " 1, 1, 0",
    "45, 1, 1",
    "85, 0, 1",
    "94, 0, 2"
  })
  void flakDestroysForTenPointsAndTurnsBackForFive(int draw, int lost, int striking) {
    TestWar war = front("clear").unit("guns", RIFLES + " anti-air=23", "12,2");
    TestGame game = playTo(Air.GROUND_STRIKE, war).dice(Air.ANTI_AIR, draw);

    order(game, "a b", "12,2").skipUntil(() -> !game.state().step().startsWith("air-"));

    assertThat(Stream.of("a", "b").filter(id -> fate(game, id).equals("lost"))).hasSize(lost);
    assertThat(game.events(Air.GROUND_STRIKE).stream().mapToInt(it -> it.get("units").size()).sum())
        .isEqualTo(striking);
  }

  private static TestGame attack(TestWar war) {
    TestGame game = playTo(Land.ATTACK, war.unit("corps", "germany infantry corps 6-4", "11,2"));
    return order(game, "corps", "12,2").skipTo(Air.GROUND_SUPPORT);
  }

  @ParameterizedTest
  @CsvSource({"clear, a, 10", "forest, a, 8", "forest, a b, 10", "clear, a b, 12"})
  void groundSupportAddsToTheAttackUpToTheTroopsTotal(String terrain, String bombers, int total) {
    TestGame game = attack(front(terrain));

    assertThat(preview(game, bombers, "12,2").get("title").asText())
        .startsWith(total + " against 4");
    order(game, bombers, "12,2").skipUntil(() -> !game.events(Land.COMBAT).isEmpty());

    assertThat(game.events(Land.COMBAT).get(0).get("attack").asInt()).isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource({"false, 7", "true, 4"})
  void theDefenderSupportsTooUnlessSurprised(boolean surprise, int defence) {
    TestWar war = front("clear").unit("il2", "ussr bomber tactical=3 range=5", "Minsk");
    TestGame game = attack(war.set("surprise", surprise ? SURPRISE : null)).answer(Answer.DONE);

    if (game.decision().kind().equals(Air.GROUND_SUPPORT)) {
      order(game, "il2", "12,2");
    }
    game.skipUntil(() -> !game.events(Land.COMBAT).isEmpty());

    assertThat(game.events(Land.COMBAT).get(0).get("defence").asInt()).isEqualTo(defence);
  }

  @Test
  void aRuleAddsAKindOfMissionThatFightersMeetAndAisFly() {
    TestWar war =
        war()
            .unit("a", HEAVY, "Posen")
            .unit("guard", GUARD, "Minsk")
            .unit("rifles", RIFLES, "12,2");
    TestSetup setUp =
        setUp(war)
            .rule("razing", it -> it.before(Steps.GROUND_STRIKE, Missions.add(it, new Razing())));
    TestGame game = playTo("razing", setUp);

    Answer advice = Missions.of(game.state()).advise(game.decision());
    order(round(game.answer(advice), 20, 2), "guard", "12,2");

    assertThat(advice).isEqualTo(send("a", "12,2"));
    assertThat(List.of(fate(game, "guard"), fate(game, "rifles"))).containsOnly("lost");
  }

  /** A mission as an outsider would write it, from the exported types alone. */
  private static final class Razing implements Mission {
    @Override
    public String id() {
      return "razing";
    }

    @Override
    public String title() {
      return "Razing";
    }

    @Override
    public String help() {
      return "Heavy bombers destroy all in one hex.";
    }

    @Override
    public String rating() {
      return Air.STRATEGIC;
    }

    @Override
    public IntStream targets(State state, Power power) {
      return IntStream.of(Board.of(state).unit("rifles").hex()).filter(hex -> hex >= 0);
    }

    @Override
    public String describeTargets() {
      return "the hex with the rifles";
    }

    @Override
    public Preview preview(State state, Raid raid) {
      return Preview.of("All is destroyed");
    }

    @Override
    public double worth(State state, Raid raid) {
      return 50;
    }

    @Override
    public void strike(Play play, Raid raid) {
      Board.of(play).unitsAt(raid.hex()).forEach(unit -> Units.destroy(play, unit));
    }
  }

  @Test
  void aFaultyTableIsRefusedWithItsCause() {
    Data column = Data.map("factors", 1, "rolls", "0 1 x");
    Data faulty = Data.map("strategic-bombing", Data.map("columns", Data.list(column)));

    assertThatThrownBy(() -> setUp(front("clear")).document("tables/air", faulty).start())
        .hasMessageContaining("'x' is no bombing result");
  }
}
