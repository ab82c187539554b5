package org.salient.politics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Location;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.politics.Politics;
import org.salient.model.politics.WorldAffairs;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class ConquestTest {
  @ParameterizedTest(name = "{0} takes {1}: {2} is {3}")
  @CsvSource({
    "germany, Warsaw, poland, conquered germany",
    "germany, Lodz Krakow, poland, aligned commonwealth",
    "germany, Gibraltar, gibraltar, conquered germany",
    "germany, Algiers, algeria, aligned france",
    "germany, London, united-kingdom, home commonwealth",
    "germany, Canberra Sydney Melbourne, australia, conquered germany",
    "germany, Canberra Sydney, australia, home commonwealth"
  })
  void whatItTakesToConquerACountry(String power, String places, String country, String standing) {
    TestGame game = World.take(World.start(World.war()), power, List.of(places.split(" ", -1)));
    assertThat(World.standing(World.endTurn(game), country)).isEqualTo(standing);
  }

  @Test
  void aConqueredMinorsArmyGoesWhileItsShipsAndItsAlliesFightOn() {
    TestGame game =
        World.start(
            World.war()
                .unit("pole", "poland infantry corps 3-3", "Krakow")
                .unit("ship", "poland cruiser 2-5", "London")
                .unit("brit", "commonwealth infantry corps 5-3", "Lodz"));
    World.endTurn(World.take(game, "germany", List.of("Warsaw")));

    assertThat(World.unit(game, "pole").location()).isEqualTo(Politics.CONQUERED_POOL);
    assertThat(World.unit(game, "ship").isOnMap()).isTrue();
    assertThat(World.holder(game, "Krakow")).isEqualTo("germany");
    assertThat(World.holder(game, "Lodz")).isEqualTo("commonwealth");

    World.take(game.skipTo(Decisions.ACTION), "commonwealth", List.of("Warsaw"))
        .skipTo(Politics.LIBERATE);
    World.endTurn(game);
    assertThat(World.standing(game, "poland")).isEqualTo("aligned commonwealth");
    assertThat(World.unit(game, "pole").location()).isEqualTo(Location.FORCE_POOL);
    assertThat(World.holder(game, "Krakow")).isEqualTo("germany");
    game.verify();
  }

  @Test
  void theCommonwealthFightsOnFromCanada() {
    TestGame game =
        World.start(
            World.war()
                .unit("home", "commonwealth infantry corps 5-3", "Plymouth")
                .unit("away", "commonwealth infantry corps 5-3", "Malta"));
    World.endTurn(World.take(game, "germany", World.factories(game, "united-kingdom")));

    assertThat(game.events(Politics.CONQUEST).get(0).text()).contains("fights on from Canada");
    assertThat(World.atWar(game, "germany", "commonwealth")).isTrue();
    assertThat(World.unit(game, "home").isOnMap()).isFalse();
    List<Integer> arrivals =
        game.state().query(Queries.ARRIVAL_HEXES, World.unit(game, "away"), List.of());
    assertThat(arrivals).contains(Board.of(game.state()).map().locate("Ottawa"));
  }

  @ParameterizedTest
  @CsvSource({"Rome Tripoli, false", "Rome Tripoli Naples, true", "Tripoli Naples Milan, false"})
  void italyCollapsesOnThreeOfFourBlows(String places, boolean falls) {
    TestGame game = World.start(World.war().unit("it", "italy infantry corps 4-3", "Asmara"));
    World.declare(game, "commonwealth", "war:italy").skipTo(Decisions.ACTION);
    World.endTurn(World.take(game, "commonwealth", List.of(places.split(" ", -1))));

    assertThat(World.standing(game, "eritrea"))
        .isEqualTo(falls ? "conquered commonwealth" : "aligned italy");
    assertThat(World.atWar(game, "commonwealth", "italy")).isNotEqualTo(falls);
    assertThat(World.unit(game, "it").isOnMap()).isNotEqualTo(falls);
  }

  @Test
  void chinaHoldsOutInYenanUnlessItSurrenders() {
    TestGame game = World.start(World.war());
    World.take(game, "japan", World.factories(game, "china")).skipTo(Politics.SURRENDER);
    assertThat(World.standing(game, "china")).isEqualTo("home china");

    game.answer(Answer.one(Politics.YES));
    assertThat(World.holder(game, "Yenan")).isEqualTo("japan");
    assertThat(WorldAffairs.of(game.state()).get("powers").get(7).get("status").asText())
        .isEqualTo("conquered");
    World.endTurn(game);
  }

  private static TestGame vichy(int... rolls) {
    TestWar war =
        World.war()
            .unit("metro", "france infantry corps 5-3", "Lyon")
            .unit("fleet", "france battleship 7-4", "Oran")
            .unit("free", "france cruiser 3-5", "London")
            .unit("bef", "commonwealth infantry corps 5-3", "Marseille");
    TestGame game = World.take(World.start(war), "germany", List.of("Paris"));
    return game.dice("vichy", rolls)
        .skipTo(Politics.INSTALL_VICHY)
        .answer(Answer.one(Politics.YES));
  }

  @Test
  void vichySplitsFranceAndItsEmpire() {
    TestGame game = vichy(9, 8, 3, 1, 1, 1, 1, 1);

    assertThat(World.holder(game, "Bordeaux")).isEqualTo("germany");
    assertThat(World.holder(game, "Marseille")).isEqualTo("nobody");
    assertThat(World.standing(game, "algeria")).isEqualTo("neutral");
    assertThat(World.standing(game, "middle-congo")).isEqualTo("home france");
    assertThat(World.unit(game, "metro").isOnMap()).isFalse();
    assertThat(World.unit(game, "fleet").isOnMap()).isFalse();
    assertThat(World.unit(game, "free").isOnMap()).isTrue();
    Unit bef = World.unit(game, "bef");
    assertThat(Board.of(game.state()).isFriendlyHex(bef.hex(), bef.power())).isTrue();
    assertThat(Powers.of(game.state()).cooperate(World.power(game, "france"), bef.power()))
        .isTrue();

    World.declare(game, "japan", "claim:indochina");
    assertThat(World.holder(game, "Saigon")).isEqualTo("japan");
    World.declare(game, "germany", "vichy-collapse:vichy");
    assertThat(World.holder(game, "Marseille")).isEqualTo("germany");
    assertThat(World.standing(game, "algeria")).isEqualTo("aligned france");
    game.reload();
  }

  @Test
  void aFranceWithNoColonyLeftIsOutUntilParisIsLiberated() {
    TestGame game = vichy(1, 1, 1, 1, 1, 1, 1, 1);
    assertThat(World.atWar(game, "germany", "france")).isFalse();

    World.take(game.skipTo(Decisions.ACTION), "commonwealth", List.of("Paris"))
        .skipTo(Politics.LIBERATE);
    World.endTurn(game);
    assertThat(World.standing(game, "france")).isEqualTo("home france");
    assertThat(World.atWar(game, "germany", "france")).isTrue();
    assertThat(World.holder(game, "Paris")).isEqualTo("france");
    assertThat(World.holder(game, "Marseille")).isEqualTo("france");
    assertThat(World.holder(game, "Bordeaux")).isEqualTo("germany");
    assertThat(World.unit(game, "metro").location()).isEqualTo(Location.FORCE_POOL);
  }
}
