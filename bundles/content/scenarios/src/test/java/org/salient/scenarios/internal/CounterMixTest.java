package org.salient.scenarios.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Counters;
import org.salient.model.Display;
import org.salient.model.Power;
import org.salient.model.map.WorldMap;
import org.salient.storage.DataFiles;
import org.salient.testkit.TestSetup;

/** The counters of the base game, against its map. */
class CounterMixTest {
  private final State state = Shipped.opening("barbarossa");
  private final Board board = Board.of(state);
  private final Collection<Data> counters = Counters.all(state.content()).values();

  @Test
  void threeThousandHaveANameOfTheirOwn() {
    List<String> names =
        counters.stream()
            .filter(counter -> !counter.get("type").asText().equals("convoy"))
            .map(counter -> counter.get("country").asText() + " " + counter.get("name").asText())
            .toList();
    assertThat(names).doesNotHaveDuplicates().hasSizeGreaterThanOrEqualTo(3000);
  }

  @Test
  void eachNamesACountryAndACityOfTheMap() {
    WorldMap map = board.map();
    for (Data counter : counters) {
      assertThat(map.countries().named(counter.get("country")).id())
          .isEqualTo(counter.get("country").asText());
      if (counter.has("entry")) {
        assertThat(map.places().named(counter.get("entry")).isCity()).as("%s", counter).isTrue();
      }
    }
  }

  @Test
  void everyPowerGetsNewCountersInEveryYearUntil1944() {
    for (Power power : board.powers().all()) {
      assertThat(counters)
          .filteredOn(counter -> power.homeCountries().contains(counter.get("country").asText()))
          .map(counter -> counter.get("year").asInt())
          .as(power.name())
          .contains(1939, 1940, 1941, 1942, 1943, 1944);
    }
  }

  @Test
  void everyModelHasACounter() {
    Set<String> used =
        counters.stream().map(it -> it.get("model").asText("")).collect(Collectors.toSet());
    for (String document : state.content().names("models/")) {
      assertThat(state.content().get(document).asList())
          .allMatch(model -> used.contains(model.get("id").asText()));
    }
  }

  @ParameterizedTest(name = "{0} is from {1} to {2}")
  @CsvSource({
    "infantry, 1, 9", "garrison, 1, 4", "militia, 1, 4", "territorial, 1, 3", "mountain, 1, 6",
    "marine, 3, 8", "paratroop, 2, 6", "cavalry, 1, 4", "motorised, 2, 8", "mechanised, 4, 9",
    "armour, 4, 11"
  })
  void corpsAndArmiesAreRatedWithinTheManualsBands(String type, int least, int most) {
    assertThat(counters)
        .filteredOn(counter -> counter.get("type").asText().equals(type))
        .filteredOn(counter -> !counter.get("size").asText().equals("division"))
        .isNotEmpty()
        .allSatisfy(counter -> assertThat(counter.get("strength").asInt()).isBetween(least, most));
  }

  @Test
  void aCounterOfNoCountryIsRefused() {
    byte[] file = "id,country,model\nnautilus,Atlantis,gato-class".getBytes(UTF_8);
    TestSetup setup = Shipped.setUp().document("counters/mine", DataFiles.parse("mine.csv", file));
    assertThatThrownBy(setup.scenario("barbarossa")::start)
        .hasMessageContaining("mine.csv, line 2: Unknown country 'atlantis'");
  }

  @Test
  void aPlayerCanReadAboutAModel() {
    assertThat(Display.UNIT_NOTES.of(state, board.unit("sov-marat")))
        .anyMatch(note -> note.toString().startsWith("Gangut class: The Tsar's dreadnoughts"));
  }
}
