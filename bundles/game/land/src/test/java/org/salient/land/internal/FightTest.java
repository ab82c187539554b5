package org.salient.land.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Movement;
import org.salient.model.land.Odds;
import org.salient.model.map.MapBuilder;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class FightTest {
  private static final String BATTLE =
      "a germany armour corps 9-6 @ 5,2; b germany infantry corps 6-4 @ 5,2;"
          + "c germany infantry division 1-4 @ 5,1; d germany infantry corps 5-4 @ 5,1;"
          + "s ussr infantry corps 4-3 @ 6,2; t ussr infantry corps 3-3 @ 6,2;";

  /** Declares the battle, with a rule that fights it out its own way. */
  private static Position fight(TestWar war, String result) {
    Position position =
        Position.of(
            war,
            registrar ->
                registrar.wrap(
                    Land.ROLL_STEP,
                    (play, roll) ->
                        LandCombat.of(play).decide(play, CombatResult.of(result), "as agreed")));
    position.skipTo(Land.ATTACK).order("a b c d", "6,2").skipTo(Land.TABLE);
    return position.answer(Answer.one(CombatTable.BLITZ));
  }

  private static Position fight(String result) {
    return fight(Position.war(Position.front(), BATTLE), result);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0/0   | 5,2! 5,2! 5,1! 5,1! 6,2 6,2
          2/1   | 5,2! 5,2! force force 6,2 force
          0/0+  | 5,2 5,2 5,1! 5,1! 6,2 6,2
          0/2*  | 6,2 5,2 5,1 6,2 force force
          1/1R  | 6,2! 5,2! force 5,1! 7,1! force
          0/0S* | 6,2 5,2 5,1 6,2 arriving arriving
          """)
  void defaultsCarryOutAResult(String result, String expected) {
    Position war = fight(result).finishImpulse();

    assertThat(Stream.of("a", "b", "c", "d", "s", "t"))
        .map(id -> war.where(id) + (war.unit(id).isSpent() ? "!" : ""))
        .containsExactlyElementsOf(Position.words(expected));
  }

  @Test
  void theLogTellsTheStory() {
    assertThat(fight("1/1R").log(Land.COMBAT))
        .containsExactly(
            "Germany attacks 6,2 near Minsk: 21 against 7 is 3:1, blitz, as agreed."
                + " Attacker loses 1, defender loses 1, the rest retreat.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/0R", "0/0S"})
  void theSurroundedAreDestroyed(String result) {
    TestWar war =
        Position.war(
            Position.front().country("Germany", "8,2"),
            BATTLE + "e germany infantry corps 5-4 @ 8,2");

    Position position = fight(war, result).finishImpulse();

    assertThat(Stream.of("s", "t").map(position::where)).containsOnly("force");
  }

  @Test
  void aRetreatIntoAFullHexOverstacksIt() {
    String full = "u ussr infantry corps 2-3 @ 7,2; v ussr infantry corps 5-3 @ 7,2";
    Position war =
        fight(Position.war(Position.front().terrain("lake", "7,1"), BATTLE + full), "0/1R");

    war.skipTo(Land.OVERSTACKING).finishImpulse();

    assertThat(Stream.of("s", "v").map(war::where)).containsOnly("7,2");
    assertThat(war.where("u")).isNotIn("7,2", "force");
  }

  @Test
  void nobodyIsPushedBackIntoTheHexThatWasLost() {
    String full = "u ussr infantry corps 2-3 @ 7,2; v ussr infantry corps 5-3 @ 7,2";
    MapBuilder deadEnd = Position.front().terrain("lake", "7,1 6,3 7,3 8,3");
    String closed = "; w ussr infantry corps 5-3 @ 8,2; x ussr infantry corps 5-3 @ 8,2";
    Position war = fight(Position.war(deadEnd, BATTLE + full + closed), "0/0R");

    war.skipTo(Land.OVERSTACKING).answer(Answer.one("u"));

    assertThat(war.where("u")).isEqualTo("force");
    assertThat(war.finishImpulse().controller("6,2")).isEqualTo("germany");
  }

  @Test
  void shatteredUnitsReturnNextTurnAndArmourBreaksThrough() {
    Position war = fight("0/0B*").skipTo(Land.ADVANCE);
    assertThat(war.game().refusal(Answer.list(List.of("a", "b", "d")))).isPresent();

    war.answer(Answer.list(List.of("a", "b", "c")));
    assertThat(war.options()).containsExactly("a");
    war.order("a", "7,2");

    assertThat(war.controller("7,2")).isEqualTo("germany");
    assertThat(war.unit("s").location()).isEqualTo(Location.arriving(2));
  }

  @Test
  void aBreakthroughHasNoRouteSoAStrayOneDoesNoHarm() {
    Position war = fight("0/0B*").skipTo(Land.ADVANCE);
    war.answer(Answer.list(List.of("a", "b", "c")));

    war.answer(Answer.assign(List.of("a"), "7,2").via(List.of("Atlantis")));

    assertThat(war.where("a")).isEqualTo("7,2");
  }

  @Test
  void declarationsAreCheckedAndCanBeJoined() {
    Position war =
        Position.of(
            BATTLE
                + "e germany infantry corps 5-4 spent @ 5,3; f germany infantry corps 5-4 @ 2,2");
    war.skipTo(Land.ATTACK).order("a", "6,2");

    assertThat(war.refusal("a", "6,2")).contains("already committed");
    assertThat(war.refusal("e", "6,2")).contains("is spent");
    assertThat(war.refusal("f", "6,2")).contains("is not next to");
    assertThat(war.refusal("b", "6,3")).contains("no enemy land unit");
    Answer join = Answer.assign(List.of("b"), "6,2");
    Data preview = war.game().decision().preview(war.state(), join).orElseThrow().data();
    assertThat(preview.get("title").asText()).isEqualTo("15 against 7 is 2:1");
    assertThat(preview.get("odds").size()).isEqualTo(2);
    assertThat(LandCombat.of(war.answer(join).state()).declared()).hasSize(1);
  }

  @Test
  void supportingHeadquartersEndSpent() {
    String hqs =
        "g germany infantry-hq army 2-3 reorganisation=3 @ 6,1;"
            + "h ussr infantry-hq army 2-3 reorganisation=2 @ 7,2";
    Position war = Position.of(Position.front().country("Germany", "6,1"), BATTLE + hqs);
    war.skipTo(Land.ATTACK).order("a b c d", "6,2").skipTo(Land.HQ_SUPPORT);

    war.order("g", "6,2").order("h", "6,2");

    LandCombat combat = LandCombat.of(war.state());
    Odds odds = combat.odds(combat.current().orElseThrow());
    assertThat(odds.factors(CombatTable.BLITZ))
        .map(Odds.Factor::value)
        .contains("30% for +1 column", "20% for -1 column");
    // 3:1 clears the hex 6 times in 10, and each column adds or takes 2.
    assertThat(odds.results(CombatTable.BLITZ).probability(CombatResult::clearsHex))
        .isCloseTo(0.6 + 0.2 * (0.3 * 0.8 - 0.7 * 0.2), within(1e-9));
    assertThat(war.finishImpulse().units("g h")).allMatch(Unit::isSpent);
  }

  @ParameterizedTest(name = "{0}, {1}")
  @CsvSource({"assault, ''", "blitz, ''", "assault, spent", "blitz, spent"})
  void theOddsShownAreThoseOfTheRealFight(String table, String condition) {
    TestWar war = Position.war(Position.front(), BATTLE.replace("4-3", "4-3 " + condition));
    Map<String, Long> fought = new TreeMap<>();
    Map<String, Long> shown = new TreeMap<>();
    for (int draw = 1; draw <= 10; draw++) {
      Position position = Position.of(war).skipTo(Land.ATTACK).order("a b c d", "6,2");
      LandCombat combat = LandCombat.of(position.state());
      CombatResult result = combat.odds(combat.current().orElseThrow()).results(table).at(draw);
      int ready = result.stayReady(4 - result.attackerLosses());
      shown.merge(
          List.of(result.attackerLosses(), result.defenderLosses(), result.clearsHex(), ready)
              .toString(),
          1L,
          Long::sum);
      position.game().dice("land-combat", draw);
      position.answer(Answer.one(table)).finishImpulse();
      fought.merge(observe(position), 1L, Long::sum);
    }
    assertThat(fought).isEqualTo(shown).hasSizeGreaterThan(4);
  }

  private static String observe(Position war) {
    Predicate<Unit> dead = unit -> unit.location().equals(Location.FORCE_POOL);
    return List.of(
            war.units("a b c d").stream().filter(dead).count(),
            war.units("s t").stream().filter(dead).count(),
            war.controller("6,2").equals("germany"),
            war.units("a b c d").stream().filter(it -> it.isOnMap() && !it.isSpent()).count())
        .toString();
  }

  @Test
  void aLandingMeetsANotionalDefenderThroughTheHooks() {
    Position war =
        Position.of(
            Position.war(Position.front(), "p germany paratroop corps 9-3 @ 0,0"),
            FightTest::paradrop);

    war.game().dice("land-combat", TestGame.HIGHEST);
    war.answer(Answer.one(Impulse.LAND)).finishImpulse();

    assertThat(war.log(Land.COMBAT).get(0)).contains("9 against 2");
    assertThat(war.where("p")).isEqualTo("8,2");
    assertThat(war.controller("Minsk")).isEqualTo("germany");
  }

  private static void paradrop(Registrar registrar) {
    Function<State, List<Unit>> force = state -> List.of(Board.of(state).unit("p"));
    ToIntFunction<State> minsk = state -> Board.of(state).map().locate("Minsk");
    registrar.append(
        Steps.PARADROP,
        Step.leaf(
            "drop",
            "Drop",
            play -> LandCombat.of(play).declare(play, force.apply(play), minsk.applyAsInt(play))));
    registrar.contribute(LandCombat.DEFENCE_TOTAL, (state, it, sum) -> sum.set(2.0, "Notional"));
    registrar.on(
        Land.COMBAT_OVER,
        (play, event) -> {
          if (event.get("cleared").asBoolean()) {
            Movement.of(play).occupy(play, force.apply(play), minsk.applyAsInt(play));
          }
        });
  }
}
