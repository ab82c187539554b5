package org.salient.orders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Play;
import org.salient.api.Step;
import org.salient.api.data.BadInputException;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.host.Viewer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.land.Land;
import org.salient.model.naval.Naval;
import org.salient.storage.DataFiles;

class PolicyTest {
  private static final String ASK = "ask me";

  @AutoClose private Game game;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {prefer: cheapest, most: 1}                       | ["militia"]
          {prefer: strongest, most: 1}                      | ["rifles"]
          {units: [Armour, infantry], prefer: weakest}      | ["guards","militia"]
          {units: [MILITIA], spare: [guards]}               | ["militia"]
          {at: Minsk, do: ask}, {units: rifles}             | ["rifles"]
          {at: Minsk, within: 9, do: ask}, {units: rifles}  | ask me
          {at: [Eastern Poland], units: rifles}             | ["rifles"]
          {balance: weaker, units: rifles}                  | ["rifles"]
          {balance: far-weaker, units: rifles}              | ["guards"]
          {whose: enemy, units: rifles}                     | ["guards"]
          """)
  void lossesFollowConditionsAndPriorities(String rules, String expected) {
    ask(
        play ->
            question(Land.LOSSES, Form.pickSome(units(play, "guards", "rifles", "militia"), 1, 2))
                .with("hex", hex(play, "Brest-Litovsk").id()));

    assertThat(answerBy("rules: [" + rules + "]")).isEqualTo(expected);
  }

  @Test
  void whatIsSparedGoesLastWhereMoreAreDemanded() {
    ask(
        play ->
            question(Land.LOSSES, Form.pickSome(units(play, "guards", "rifles", "militia"), 2, 2)));

    assertThat(answerBy("rules: [{units: militia, spare: armour}]"))
        .isEqualTo("[\"militia\",\"rifles\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          IF unit.type = "infantry" THEN SCORE 10 - unit.strength     | ["militia","rifles"]
          IF unit.strength = 3 THEN FORBID ELSE SCORE 3 - unit.strength | ["militia","rifles"]
          IF holds("Minsk") THEN ASK                                  | ask me
          IF lost("Minsk") THEN ASK                                   | ["guards","rifles"]
          """)
  void aScriptScoresEachChoice(String rule, String expected) {
    ask(
        play ->
            question(Land.LOSSES, Form.pickSome(units(play, "guards", "rifles", "militia"), 2, 2)));

    assertThat(answerBy("script: 'RULE \"losses\" " + rule + " END'")).isEqualTo(expected);
  }

  @Test
  void aRetreatGoesTowardsAPlace() {
    ask(
        play ->
            question(
                Land.RETREAT,
                Form.pickOne(List.of(hex(play, "Warsaw"), hex(play, "Kiev"), hex(play, "Minsk")))));

    assertThat(wordsBy("rules: [{places: Leningrad, within: 99}]")).contains("Minsk");
    assertThat(game.pending().get(0).decision().kind()).isNotEqualTo(Land.RETREAT);
  }

  @Test
  void aBattleAtSeaIsJudgedByItsAreaAndItsOdds() {
    List<Option> options = List.of(Option.of("stay", "Stay"), Option.of("withdraw", "Withdraw"));
    ask(play -> question(Naval.WITHDRAW, Form.pickOne(options)).with("seaArea", "baltic-sea"));

    assertThat(answerBy("rules: [{at: Baltic Sea, balance: far-weaker, choices: withdraw}]"))
        .isEqualTo("\"withdraw\"");
    assertThat(answerBy("rules: [{at: North Sea, choices: withdraw}], otherwise: ask"))
        .isEqualTo(ASK);
    assertThat(answerBy("rules: [{balance: stronger, choices: withdraw}]")).isEqualTo("\"stay\"");
    assertThat(answerBy("mode: ai, ai: nobody")).isEqualTo("\"stay\"");
    assertThat(
            answerBy(
                "script: 'RULE \"home\" IF sea = \"Baltic Sea\" AND choice = \"withdraw\" THEN SCORE 1 END'"))
        .isEqualTo("\"withdraw\"");
    assertThat(answerBy("mode: ask")).isEqualTo(ASK);
  }

  @Test
  void pointsAreAllottedInOrderUpToEachCap() {
    List<Option> options = List.of(Option.of("a", "A"), Option.of("b", "B").with("max", 2));
    ask(play -> question("tithe", Form.allot(options, 3, 5)));

    assertThat(answerBy("rules: [{choices: b}]")).isEqualTo("{\"a\":1,\"b\":2}");
    assertThat(answerBy("rules: [{choices: [b, a], most: 4}]")).isEqualTo("{\"a\":2,\"b\":2}");
  }

  @Test
  void fightersMeetARealRaidUpToTheirLimit() {
    game = Wars.start("outpost", 1);
    skipTo(game, Decisions.ACTION);
    game.answer(game.pending().get(0).id(), Answer.one("air"));
    skipTo(game, Air.GROUND_STRIKE);
    String brest =
        game.read(
            Viewer.HOST,
            state -> Board.of(state).map().grid().name(Board.of(state).unit("rifles").hex()));
    game.answer(game.pending().get(0).id(), Answer.assign(List.of("stuka"), brest));
    skipTo(game, Air.INTERCEPT);

    assertThat(answerBy("rules: [{missions: strategic-bombing}]")).isEqualTo("\"done\"");
    assertThat(answerBy("rules: [{reserve: 2}]")).isEqualTo("\"done\"");
    assertThat(answerBy("rules: [{avoid: Brest-Litovsk}]")).isEqualTo("\"done\"");
    assertThat(
            answerBy(
                "script: 'RULE \"one\" IF committed = 0 THEN SCORE rating(unit, \"air-to-air\") END'"))
        .contains("mig");
    String order = "rules: [{places: [Moscow, Brest-Litovsk], units: [I-16, fighter], most: 1}]";
    StandingOrders orders = Wars.orders("orders: {air-interception: {" + order + "}}");
    List<Deed> deeds = new Deputy(game).answerAll(seat -> orders);

    assertThat(deeds.get(0).answer()).contains("I-16", "Brest-Litovsk");
    assertThat(deeds.get(0)).returns(brest, Deed::hex).returns("Rule 1.", Deed::why);
    assertThat(deeds.get(1)).returns(Air.INTERCEPT, Deed::kind).returns("None", Deed::answer);
    assertThat(Deed.of(deeds.get(0).toData())).isEqualTo(deeds.get(0));
  }

  @Test
  void anOrderWaitsForItsTimeAndItsSwitch() {
    game = Wars.start("outpost", 1);
    skipTo(game, Decisions.ACTION);

    assertThat(answerBy("rules: [{choices: pass}], when: not-moving")).isEqualTo(ASK);
    assertThat(answerBy("rules: [{choices: pass}], when: always")).isEqualTo("\"pass\"");
    StandingOrders off = Wars.orders("{active: no, others: {mode: ai, when: always}}");
    assertThat(new Deputy(game).consult(game.pending().get(0), off)).isEmpty();
  }

  @Test
  void anOrderThatNeverEndsIsStopped() {
    Form form = Form.pickOne(List.of(Option.of("more", "More"), Option.of("enough", "Enough")));
    Step treadmill =
        Step.leaf(
            "treadmill",
            "Treadmill",
            play -> {
              play.ask(question("tread", form));
              play.again();
            });
    game = Wars.outpost(registrar -> registrar.before(Steps.DECLARE_WAR, treadmill));
    skipTo(game, "tread");

    assertThat(new Deputy(game).answerAll(seat -> Wars.orders("others: {rules: [{}]}")))
        .hasSize(500);
  }

  @Test
  void looseOrdersAreWrittenBackPlainly() {
    game = Wars.start("outpost", 1);
    String loose =
        "orders: {Air Abort: {when: Always, rules: {choices: Abort, at: Kiev, within: '2'}}}";
    String plain =
        "{mode: policy, when: always, rules: [{choices: [abort], at: [Kiev], within: 2}]}";

    assertThat(
            game.read(Viewer.HOST, Wars.orders(loose)::check)
                .toData()
                .get("orders")
                .get("air-abort"))
        .isEqualTo(DataFiles.parse("plain.yaml", plain.getBytes(UTF_8)));
  }

  @Test
  void mistakesAreNamedWithTheirLine() {
    game = Wars.start("outpost", 1);
    Map.of(
            "land-loses: ask", "Did you mean 'land-losses'?",
            "land-losses: {mode: polcy}", "Did you mean 'policy'?",
            "land-losses: {rules: [{unit: guards}]}", "Did you mean 'units'?",
            "land-losses: {rules: [{spare: gaurds}]}", "Did you mean 'guards'?",
            "land-retreat: {rules: [{places: Moskow}]}", "Did you mean 'Moscow'?",
            "air-abort: {rules: [{choices: abrot}]}", "Did you mean 'abort'?",
            "air-escort: {rules: [{missions: ground-strik}]}", "Did you mean 'ground-strike'?",
            "air-escort: {rules: [{most: -1}]}", "a number from 0")
        .forEach(
            (order, hint) ->
                assertThatThrownBy(
                        () -> game.read(Viewer.HOST, Wars.orders("orders:\n  " + order)::check))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("orders.yaml", "2", hint));
  }

  @Test
  void aFaultyScriptIsRefusedWithItsKindAndPlace() {
    game = Wars.start("outpost", 1);
    StandingOrders orders =
        Wars.orders(
            "orders: {air-abort: {script: 'RULE \"a\" IF holds(\"Moskow\") THEN ASK END'}}");

    assertThatThrownBy(() -> game.read(Viewer.HOST, orders::check))
        .hasMessageContainingAll("Aborting", "column 13", "moscow");
  }

  static void skipTo(Game game, String kind) {
    while (game.pending().stream().noneMatch(it -> it.decision().kind().equals(kind))) {
      if (game.pending().isEmpty()) {
        assertThat(game.step()).as("The game reaches %s", kind).isTrue();
      } else {
        Pending next = game.pending().get(0);
        game.answer(next.id(), game.read(Viewer.HOST, next.decision()::defaultAnswer));
      }
    }
  }

  /** Has the decision put to the USSR in Germany's first impulse. */
  private void ask(Function<Play, Decision> decision) {
    Step step = Step.leaf("drill", "Drill", play -> play.ask(decision.apply(play)));
    game = Wars.outpost(registrar -> registrar.after(Steps.CHOOSE_ACTION, step));
    skipTo(game, Decisions.ACTION);
    game.answer(game.pending().get(0).id(), Answer.one("land"));
  }

  private StandingOrders orders(String order) {
    String kind = game.pending().get(0).decision().kind();
    StandingOrders written = Wars.orders("orders: {%s: {title: Test, %s}}".formatted(kind, order));
    return game.read(Viewer.HOST, StandingOrders.of(written.toData())::check);
  }

  private String answerBy(String order) {
    return new Deputy(game)
        .consult(game.pending().get(0), orders(order))
        .map(ruling -> ruling.answer().toString())
        .orElse(ASK);
  }

  private String wordsBy(String order) {
    return new Deputy(game).answer(game.pending().get(0), orders(order)).orElseThrow().answer();
  }

  private static Decision question(String kind, Form form) {
    return Decision.of(kind, "ussr", "Which?", form);
  }

  private static List<Option> units(Play play, String... ids) {
    return Board.of(play).units(List.of(ids)).stream().map(Unit::option).toList();
  }

  private static Option hex(Play play, String place) {
    return Board.of(play).option(Board.of(play).map().locate(place));
  }
}
