package org.salient.itests.osgi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.inject.Inject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.salient.host.Controller;
import org.salient.host.Engine;
import org.salient.host.Explanation;
import org.salient.host.ModuleCatalog.Lease;
import org.salient.host.Offer;
import org.salient.host.Viewer;
import org.salient.modules.Inventory;

/** Germany's AI is swapped and its script edited while it is playing. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class StrategyIT extends OnFelix {
  private static final String SCRIPT = "germany.strategy";

  @Inject private Engine engine;

  @Test
  public void aBundleIsSwappedAndAScriptEditedAndBrokenInMidGame() throws Exception {
    Match match = closeLater(Match.start(engine));
    match.playUntil(() -> isGermanAction(match));
    match.game().assign("germany", Controller.ai("default"));
    assertThat(nextAction(match)).doesNotContain("(rule '");

    Offer swapped =
        deploy(
            "germany.jar",
            Shelf.with(shelf.jar("germany"), "content/extra.strategy", script("Swapped")));
    assertThat(nextAction(match)).contains("(rule 'Swapped')");
    assertThat(bundles(swapped.bundle())).hasSize(2);

    edit(script("Edited"));
    assertThat(nextAction(match)).contains("(rule 'Edited')");

    drop(SCRIPT, script("Broken").replace("choice", "chioce").getBytes(UTF_8));
    await("the fault is reported", () -> !fault().isEmpty());
    assertThat(fault())
        .contains(
            "germany.strategy, line 2, column 4", "Did you mean 'choice'?", "last good version");
    assertThat(nextAction(match)).contains("(rule 'Edited')");

    edit(script("Mended"));
    assertThat(fault()).isEmpty();
    assertThat(nextAction(match)).contains("(rule 'Mended')");

    assertThat(match.game().summary().aiFallbacks()).isEmpty();
    match.assertVerifies();
  }

  @Test
  public void aDataModuleKeepsItsLastGoodScript() throws Exception {
    Offer good = deploy("mine.zip", dataAi(script("Good")));
    try (Lease lease = catalog.lease(good.pin())) {
      assertThat(lease.ai()).isPresent();
    }

    drop("mine.zip", dataAi("RULE THEN PLAN \"east\" END"));
    await("the fault is reported", () -> !fault().isEmpty());

    assertThat(fault()).contains("mine.zip/content/mine.strategy, line 1", "Unknown plan 'east'");
    assertThat(offered(good.hash())).isPresent();
  }

  private static byte[] dataAi(String script) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("module.yaml"));
      zip.write("{id: mine, kind: ai, version: '1'}".getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("content/mine.strategy"));
      zip.write(script.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  /** Air actions keep the game short. */
  private static String script(String rule) {
    return "RULE " + rule + " WHEN choosing \"action\"\nIF choice = \"air\" THEN SCORE 1 END";
  }

  private void edit(String text) throws Exception {
    drop(SCRIPT, text.getBytes(UTF_8));
    await(
        "the script is on offer",
        () ->
            catalog.offered().stream()
                .anyMatch(it -> it.documents().get(SCRIPT).asText("").equals(text)));
  }

  private String fault() {
    return inventory.entries().stream()
        .filter(entry -> entry.state() == Inventory.State.BROKEN)
        .map(Inventory.Entry::note)
        .collect(Collectors.joining());
  }

  private static boolean isGermanAction(Match match) {
    return match.game().pending().stream()
        .map(pending -> pending.decision())
        .anyMatch(it -> it.kind().equals("action") && it.seat().equals("germany"));
  }

  /** Plays until Germany has chosen an action, and gives its reason. */
  private static String nextAction(Match match) {
    match.playUntil(() -> isGermanAction(match));
    assertThat(match.game().step()).isTrue();
    List<Explanation> all = match.game().explanations(Viewer.HOST, 0, Integer.MAX_VALUE);
    return all.get(all.size() - 1).reason();
  }
}
