package org.salient.economy.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.economy.internal.Wars.CW;
import static org.salient.wartest.TestEmpire.item;
import static org.salient.wartest.TestEmpire.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestEmpire;

class PinTest {
  private static final String ORE = "halifax-resource-1";
  private static final Pin DEFAULT = Pin.of(Pin.DEFAULT, Pin.USE);
  private static final Pin OVERRIDE = Pin.of(Pin.OVERRIDE, Pin.USE);

  private final TestGame game = Wars.start(Wars.empire("Atlantic", "Atlantic", "Biscay"));

  private void pin(Pin pin, String... resources) {
    TestEmpire.skipTo(game, CW, Economy.PLAN).answer(pin.answer(List.of(resources)));
  }

  private Item ore() {
    return item(plan(game, CW), ORE);
  }

  @Test
  void anOverrideOutranksTheDefaultForOneTurn() {
    pin(DEFAULT.to("London"), ORE);
    pin(OVERRIDE.to("Liverpool").via(List.of("Atlantic", "Biscay")), ORE);
    assertThat(ore().get("status").asText()).isEqualTo("Used at Liverpool");
    assertThat(ore().get("seaAreas").asTexts()).containsExactly("atlantic", "biscay");
    assertThat(ore().is(Pin.DEFAULT, Pin.OVERRIDE)).isTrue();

    TestEmpire.skipToTurn(game.reload(), 2).verify();

    assertThat(ore().get("status").asText()).isEqualTo("Used at London");
    assertThat(ore().get("seaAreas").asTexts()).containsExactly("atlantic");
    assertThat(ore().is(Pin.OVERRIDE)).isFalse();
  }

  @Test
  void aBrokenRouteIsReportedAndTheResourceRoutedAfresh() {
    pin(DEFAULT.via(List.of("Atlantic", "Biscay")), ORE);
    TestEmpire.skipToTurn(game, 2)
        .skipTo(Decisions.ACTION)
        .edit(play -> Units.destroy(play, Board.of(play).unit("cp2")));

    assertThat(ore().is(Item.BROKEN, Item.USED)).isTrue();
    assertThat(TestEmpire.skipToTurn(game, 3).events("pin-broken"))
        .singleElement()
        .satisfies(event -> assertThat(event.text()).contains("needs 1 more convoy in the Biscay"));
  }

  @Test
  void aDestinationTakesNoMoreThanItsFactories() {
    pin(DEFAULT.to("Glasgow"), ORE, "halifax-resource-2");

    assertThat(plan(game, CW).tagged(Item.BROKEN)).hasSize(1);
    assertThat(plan(game, CW).productionPoints()).isEqualTo(3);
  }

  @Test
  void clearingAPinRemovesIt() {
    pin(DEFAULT.to("London"), ORE);
    pin(Pin.of(Pin.DEFAULT, Pin.CLEAR), ORE);

    assertThat(plan(game, CW).tagged(Pin.DEFAULT)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "override:use, Atlantic;Cape, they do not touch",
    "override:use, Cape;Biscay, No open railway leads from Halifax",
    "override:use, Atlantic;Biscay;Cape, No open railway leads from a port on the Cape",
    "override:use, Atlantik, Did you mean",
    "override:use:Berlin, , no factory that it can use at Berlin",
    "override:save, , Only oil",
    "default:trade:germany, , no trade with Germany",
    "always:use, , scope"
  })
  void anImpossiblePinIsRefusedWithItsReason(String target, @Nullable String route, String reason) {
    Answer answer =
        Answer.assign(List.of(ORE), target)
            .via(route == null ? List.of() : List.of(route.split(";")));

    assertThat(TestEmpire.skipTo(game, CW, Economy.PLAN).refusal(answer).orElseThrow().reason())
        .contains(reason);
  }

  @Test
  void everyTargetOfferedIsLegalAndHasAPreview() {
    Decision decision = TestEmpire.skipTo(game, CW, Economy.PLAN).decision();

    assertThat(((Form.Assign) decision.form()).targets(game.state(), List.of(ORE)))
        .hasSize(12)
        .allSatisfy(
            target -> {
              Answer answer = Answer.assign(List.of(ORE), target.id());
              assertThat(game.refusal(answer)).isEmpty();
              assertThat(
                      decision
                          .preview(game.state(), answer)
                          .orElseThrow()
                          .data()
                          .get("title")
                          .asText())
                  .isEqualTo("3 build points");
            });
  }
}
