package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;
import org.salient.itests.Product.Result;

/** Barbarossa from the command line: played, saved, resumed, inspected and verified. */
class PlayIT {
  private static final String PLAY = "play barbarossa --seed 1 --rule unlimited-breakdown";

  @TempDir static Path folder;
  private static Product salient;
  private static JsonNode twoTurns;

  @BeforeAll
  static void playTwoTurns() {
    salient = new Product(folder);
    twoTurns = run(PLAY + " --turns 2 --save two.salient --json").json();
  }

  private static Result run(String line) {
    return salient.run(line.split(" "));
  }

  private static Forgery forgery() throws IOException {
    return new Forgery(folder.resolve("two.salient"));
  }

  @Test
  void aResumedGameEqualsTheUnbrokenOneAndEndsInAVerdict() {
    JsonNode whole = run(PLAY + " --save whole.salient --json").json();
    assertThat(whole.get("finished").asBoolean()).isTrue();
    assertThat(whole.get("winner").asText()).isIn("axis", "allies", "draw");
    assertThat(whole.get("aiFallbacks").asInt()).isZero();
    assertThat(whole.get("rules")).map(JsonNode::asText).containsExactly("unlimited-breakdown");
    assertThat(whole.at("/counts/land-combat").asInt()).isPositive();

    assertThat(run("resume two.salient --save resumed.salient --json").json()).isEqualTo(whole);
    assertThat(folder.resolve("resumed.salient"))
        .hasSameBinaryContentAs(folder.resolve("whole.salient"));
  }

  @Test
  void eventsThatNeverHappenedAreCountedToo() {
    String ids =
        "land-move rail-move land-combat breakdown reform air-mission air-combat strategic-bombing"
            + " naval-move naval-combat asw-prefire convoy-sunk invasion paradrop unit-built"
            + " synthetic-oil-built food-bonus";
    assertThat(twoTurns.get("counts").fieldNames()).toIterable().contains(ids.split(" "));
    assertThat(twoTurns.at("/counts/food-bonus").asInt(-1)).isZero();
  }

  @Test
  void theResultHasTheKeysThatScriptsUse() {
    assertThat(twoTurns.fieldNames())
        .toIterable()
        .contains("scenario", "seed", "stateHash", "objectives", "unitsOnMap", "timeline");
    assertThat(twoTurns.get("turnsPlayed").asInt()).isEqualTo(2);
    assertThat(twoTurns.get("finished").asBoolean()).isFalse();
    assertThat(twoTurns.get("winner").isNull()).isTrue();
    assertThat(twoTurns.get("timeline"))
        .anySatisfy(
            item -> {
              assertThat(item.get("date").asText()).isEqualTo("1941-05");
              assertThat(item.get("type").asText()).isEqualTo("city-taken");
              assertThat(item.get("actor").asText()).isEqualTo("germany");
            });
  }

  @Test
  void theSeedDecidesTheGame() {
    String play = "play Barbarossa --turns 1 --ai greedy --seed ";
    String hash = run(play + "7 --json").json().get("stateHash").asText();
    assertThat(run(play + "7").out()).contains(hash, "1 of 5 turns played", "greedy");
    assertThat(run(play + "8 --json").json().get("stateHash").asText()).isNotEqualTo(hash);
  }

  @Test
  void aToggleOutlivesASave() {
    JsonNode first =
        run("play barbarossa --ai random --turns 1 --save toggled.salient --json"
                + " --toggle 1:+two-d10 --toggle 1941-07:-two-d10")
            .json();
    assertThat(first.get("rules")).map(JsonNode::asText).containsExactly("two-d10");

    JsonNode second = run("resume toggled.salient --turns 1 --json").json();
    assertThat(second.get("turnsPlayed").asInt()).isEqualTo(2);
    assertThat(second.get("rules")).isEmpty();
    assertThat(second.get("timeline"))
        .filteredOn(item -> item.get("target").asText().equals("two-d10"))
        .map(item -> item.get("date").asText() + " " + item.get("type").asText())
        .containsExactly("1941-05 rule-on", "1941-07 rule-off");
  }

  @Test
  void aSaveFromElsewhereOpensWithoutItsRuleAndCanDropIt(@TempDir Path elsewhere)
      throws IOException {
    Product friend = new Product(elsewhere);
    Path module = friend.deploy().resolve("house.zip");
    try (FileSystem zip = FileSystems.newFileSystem(module, Map.of("create", "true"))) {
      Files.writeString(zip.getPath("module.yaml"), "{id: house, kind: rule, version: 1.10}");
      Files.createDirectory(zip.getPath("content"));
      Files.writeString(zip.getPath("content/unfinished-draft.yaml"), "a: [");
    }
    String save = folder.resolve("house.salient").toString();
    friend.run("play", "barbarossa", "--rule=house", "--turns=0", "--save", save, "--json").json();
    assertThat(friend.run("verify", "--strict", save).status()).isZero();

    assertThat(run("inspect house.salient units --json").json()).isNotEmpty();
    Result stuck = run("resume house.salient");
    assertThat(stuck.status()).isEqualTo(2);
    assertThat(stuck.err()).contains("--drop house");
    assertThat(run("resume house.salient --drop house --turns 0 --json").json().get("rules"))
        .isEmpty();
  }

  @Test
  void reportsAgreeWithTheResult() {
    List<String> places = List.of("hex", "seaArea", "aboard", "pool");
    int onMap = twoTurns.get("unitsOnMap").asInt();
    JsonNode units = run("inspect two.salient units --json").json();
    assertThat(units)
        .allMatch(unit -> places.stream().filter(unit::hasNonNull).count() == 1)
        .allMatch(unit -> unit.hasNonNull("seaArea") == unit.hasNonNull("box"))
        .allMatch(unit -> unit.get("hex").isNull() || unit.get("hex").size() == 2)
        .filteredOn(unit -> unit.get("pool").isNull())
        .hasSize(onMap);
    assertThat(run("inspect two.salient supply --json").json())
        .hasSize((int) units.valueStream().filter(unit -> unit.hasNonNull("hex")).count())
        .anyMatch(unit -> unit.get("supplied").asBoolean() && unit.get("path").size() > 1);
    assertThat(run("inspect two.salient log --type land-combat --json").json())
        .hasSize(twoTurns.at("/counts/land-combat").asInt());
  }

  @Test
  void anHonestSaveVerifies() throws IOException, GeneralSecurityException {
    // Rebuilding the chain of an unaltered journal must change nothing, or the forgery is no test.
    Forgery same = forgery();
    same.rebuildChain();
    assertThat(same.entries()).isEqualTo(forgery().entries());

    JsonNode result = run("verify two.salient --json").json();
    assertThat(result.get("passed").asBoolean()).isTrue();
    assertThat(result.get("entries").asInt()).isEqualTo(same.entries().size());
    assertThat(result.get("chainOnly").asInt()).isZero();
  }

  @Test
  void anAlteredEntryIsNamed() throws IOException {
    Forgery forgery = forgery();
    int entry = forgery.rewriteFirstCombat();
    assertThat(failure(forgery.saveAs("altered.salient"), entry)).contains("chain");
  }

  @Test
  void anAlteredEntryIsNamedThoughTheChainWasRebuilt()
      throws IOException, GeneralSecurityException {
    Forgery forgery = forgery();
    int entry = forgery.rewriteFirstCombat();
    forgery.rebuildChain();
    assertThat(failure(forgery.saveAs("rebuilt.salient"), entry)).doesNotContain("chain");
  }

  @Test
  void claimingAnotherReleaseDoesNotPassAStrictCheck()
      throws IOException, GeneralSecurityException {
    Forgery forgery = forgery();
    ((ObjectNode) forgery.entries().get(0).at("/input/base/0")).put("hash", "0".repeat(64));
    forgery.rebuildChain();
    Result result = run("verify --strict " + forgery.saveAs("foreign.salient"));
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("not re-run");
  }

  @Test
  void aShortenedJournalIsNoticed() throws IOException {
    Forgery forgery = forgery();
    forgery.entries().subList(10, forgery.entries().size()).clear();
    assertThat(failure(forgery.saveAs("short.salient"), 10)).contains("missing");
  }

  private static String failure(String save, int entry) {
    Result result = run("verify " + save);
    assertThat(result.status()).as(result.err()).isEqualTo(1);
    assertThat(result.out()).contains("FAILED", "entry " + entry + " ");
    return result.out();
  }
}
