package org.salient.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.model.Display;

class ViewTest extends Hosted {
  @Test
  void theMapIsPackedAndCanBeCached() {
    Data map = spectator.get(game + "/map");

    assertThat(map.get("country"))
        .hasToString("{\"ids\":[\"blue\",\"red\"],\"runs\":[-1,1,1,2,0,2,-1,1,1,2,0,2]}");
    assertThat(map.get("version")).isEqualTo(view(spectator).get("mapVersion"));
    Client returning = spectator.with("if-none-match", "\"" + map.get("version").asText() + "\"");
    assertThat(returning.send("GET", game + "/map", "").status()).isEqualTo(304);
  }

  @Test
  void whatRulesAddIsShown() {
    Data view = view(red);
    assertThat(view.get("date").asText()).isEqualTo("May/Jun 1941");
    assertThat(view.get("impulse").get("actions").get(0).get("limits").get(0))
        .isEqualTo(Data.map("id", "land-moves", "allowed", 9, "left", 9));
    assertThat(view.get("units").get("red-1").get("badges").asTexts()).containsExactly("B");
    assertThat(each(view.get("overlays"), "id")).containsExactly("camps");
    assertThat(each(red.get(game + "/units/red-1").get("notes"), "label")).containsExactly("Boots");
    assertThat(red.get(game + "/hexes/Blueton").get("hex").asText()).isEqualTo("4,1");

    assertThat(red.get(game + "/overlays/camps").get("layer").get("runs"))
        .isEqualTo(Data.list(-1, 1, 0, 1, -1, 8));
    assertThat(red.get(game + "/overlays/camps?power=blue").get("layer").get("runs"))
        .isEqualTo(Data.list(-1, 4, 0, 1, -1, 5));
    red.send("GET", game + "/overlays/none", "").problem(404);
    red.send("GET", game + "/units/none", "").problem(404);
  }

  @Test
  void aRuleWhoseNotesFailSpoilsNothingElse() {
    Skirmish.install(
        modules,
        Data.map("id", "clumsy"),
        rules ->
            Display.UNIT_NOTES.add(
                rules,
                (state, unit) -> {
                  throw new IllegalStateException("Dropped it");
                }));
    create(TWO_PEOPLE + ", 'rules': {'clumsy': {}}");

    march("2,0");

    assertThat(red.get(game + "/units/red-1").get("notes").toString())
        .contains("clumsy", "Dropped it");
  }

  @Test
  void thePastCanBeSeenInAnyOrder() {
    int first = march("2,0").get("position").asInt();
    int second = march("3,0").get("position").asInt();

    assertThat(hexOfRed(blue.get(game + "/history/" + second))).isEqualTo("3,0");
    assertThat(hexOfRed(blue.get(game + "/history/" + (first - 1)))).isEqualTo("1,0");
    assertThat(hexOfRed(blue.get(game + "/history/" + first))).isEqualTo("2,0");
    assertThat(each(blue.get(game + "/log?from=" + (first - 1) + "&to=" + first), "text"))
        .containsExactly("red-1 marches to 2,0");
    blue.send("GET", game + "/history/" + (second + 1), "").problem(404);
  }

  @Test
  void theChartsFollowLossesAndUndoing() {
    march("2,0");
    march("3,0");
    march("4,0");
    assertThat(present().get("losses")).isEqualTo(Data.map("red", 0, "blue", 3));
    assertThat(present().get("strength")).isEqualTo(Data.map("red", 3, "blue", 0));

    red.post(game + "/seats/red/undo", "");
    assertThat(present().get("losses")).isEqualTo(Data.map("red", 0, "blue", 0));

    march("4,1");
    finishTurn();
    awaitDecision(red);
    assertThat(each(blue.get(game + "/timeline"), "date"))
        .containsExactly("May/Jun 1941", "Jul/Aug 1941");
    assertThat(present().get("objectives")).isEqualTo(Data.map("west", 2, "east", 0));
  }

  private Data present() {
    Data points = blue.get(game + "/timeline");
    return points.get(points.size() - 1);
  }
}
