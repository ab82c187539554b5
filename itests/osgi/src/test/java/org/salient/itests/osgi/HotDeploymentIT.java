package org.salient.itests.osgi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.itests.osgi.Shelf.TOLL_BUNDLE;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;
import org.salient.api.GameModule;
import org.salient.host.Engine;
import org.salient.host.ModuleCatalog.Lease;
import org.salient.host.Offer;
import org.salient.host.RuleChange;
import org.salient.host.Status.Phase;

/** Rules come, change and go while Barbarossa is being played. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class HotDeploymentIT extends OnFelix {
  private static final String BREAKDOWN = "unlimited-breakdown";

  @Inject private Engine engine;

  @Test
  public void aRuleDroppedInDuringAGameIsEnabledAndUsed() throws Exception {
    Match match = start();
    match.playTurn();
    assertThat(catalog.offered()).noneMatch(offer -> offer.id().equals(BREAKDOWN));

    deploy("rule.jar", shelf.jar(BREAKDOWN));
    match.request(RuleChange.on(BREAKDOWN));
    match.playUntilAskedBy(BREAKDOWN);
    match.answerWithAnyOrder();
    match.playTurn();

    assertThat(match.events("breakdown")).isPositive();
    match.assertVerifies();
  }

  @Test
  public void aDeletedRuleRunsFromTheArchiveUntilItIsSwitchedOff() throws Exception {
    Offer rule = deploy("rule.jar", shelf.jar(BREAKDOWN));
    Match match = start(BREAKDOWN);

    withdraw("rule.jar", rule);
    assertThat(match.game().rules().get(0).isWithdrawn()).isTrue();
    match.playUntilAskedBy(BREAKDOWN);
    match.answerWithAnyOrder();
    assertThat(match.events("breakdown")).isPositive();
    assertThat(bundles(rule.bundle())).hasSize(1);

    match.request(RuleChange.off(BREAKDOWN));
    match.playUntil(() -> match.game().rules().isEmpty());
    await("the bundle has gone", () -> bundles(rule.bundle()).isEmpty());
    match.playTurn();
    match.assertVerifies();
  }

  @Test
  public void aGameWaitsForAStoppedBundleAndThenGoesOnByItself() throws Exception {
    Offer rule = deploy("rule.jar", shelf.jar(BREAKDOWN));
    Match unbroken = start(BREAKDOWN);
    unbroken.playTurn();
    unbroken.playTurn();
    Match match = start(BREAKDOWN);
    match.playUntilAskedBy(BREAKDOWN);
    Bundle bundle = bundles(rule.bundle()).get(0);

    WeakReference<GameModule> code;
    try (Lease lease = catalog.lease(rule.pin())) {
      code = new WeakReference<>(lease.module().orElseThrow());
    }

    bundle.stop();
    await("the game waits", () -> match.phase() == Phase.MISSING_MODULE);
    assertThat(match.game().status().modules()).containsExactly(BREAKDOWN);
    assertThat(match.game().step()).isFalse();
    await("nothing holds the stopped rule", () -> survivors(List.of(code)) == 0);

    bundle.start();
    await("the game goes on", () -> match.phase() == Phase.DECIDING);
    match.playUntil(() -> match.game().summary().turnsPlayed() == 2);
    assertThat(match.hash()).isEqualTo(unbroken.hash());
  }

  @Test
  public void anOverwrittenRuleIsUpgradedOnlyWhenTheGameAsks() throws Exception {
    deploy("toll.jar", shelf.toll("Toll", "1"));
    Match match = start("toll");
    match.playTurn();

    Offer next = deploy("toll.jar", shelf.toll("HigherToll", "2"));
    match.playTurn();
    assertThat(paid(match)).isEqualTo(2);
    assertThat(match.game().rules().get(0).offered()).contains(next);

    match.request(RuleChange.on("toll"));
    match.playTurn();
    assertThat(paid(match)).isEqualTo(102);
    assertThat(match.game().rules().get(0).pin()).isEqualTo(next.pin());
    await("the old bundle has gone", () -> bundles(TOLL_BUNDLE).size() == 1);
    match.assertVerifies();
  }

  @Test
  public void twoVersionsServeTwoGames() throws Exception {
    deploy("toll.jar", shelf.toll("Toll", "1"));
    Match older = start("toll");
    deploy("toll.jar", shelf.toll("HigherToll", "2"));
    Match newer = start("toll");

    for (Match match : List.of(older, newer, older, newer)) {
      match.playTurn();
    }

    assertThat(bundles(TOLL_BUNDLE)).hasSize(2);
    assertThat(paid(older)).isEqualTo(2);
    assertThat(paid(newer)).isEqualTo(200);
  }

  @Test
  public void aThrowingRuleIsRolledBackAndNamedAndAFixTakesItsPlace() throws Exception {
    deploy("toll.jar", shelf.toll("ThrowingToll", "1"));
    Match match = start("toll");

    match.playUntil(() -> match.phase() == Phase.FAULTED);
    assertThat(match.game().status().modules()).containsExactly("toll");
    assertThat(match.game().status().message()).contains("the bridge is down");
    assertThat(paid(match)).isZero();

    deploy("toll.jar", shelf.toll("Toll", "2"));
    match.request(RuleChange.on("toll"));
    match.playTurn();
    assertThat(paid(match)).isEqualTo(1);
  }

  @Test
  public void aDisabledModuleChangesNoHash() throws Exception {
    Match without = start();
    without.playTurn();

    deploy("toll.jar", shelf.toll("Toll", "1"));
    deploy("rule.jar", shelf.jar(BREAKDOWN));
    Match disabled = start();
    disabled.playTurn();
    Match enabled = start("toll");
    enabled.playTurn();

    assertThat(disabled.hash()).isEqualTo(without.hash()).isNotEqualTo(enabled.hash());
  }

  /** One game stays open and runs every build, so whatever the kernel keeps of one shows. */
  @Test
  public void twoHundredRedeploysLeaveAtMostOneClassLoader() throws Exception {
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    deploy("toll.jar", shelf.toll("ThrowingToll", "0"));
    Match match = start("toll");
    match.playUntil(() -> match.phase() == Phase.FAULTED);

    for (int version = 1; version <= 200; version++) {
      Offer build = deploy("toll.jar", shelf.toll("ThrowingToll", String.valueOf(version)));
      // A failed rule is upgraded at once, so each build runs without waiting for a new turn.
      match.request(RuleChange.on("toll"));
      assertThat(match.game().rules().get(0).pin()).isEqualTo(build.pin());
      match.playUntil(() -> match.phase() == Phase.FAULTED);
      await("the old bundle has gone", () -> bundles(TOLL_BUNDLE).size() == 1);
      loaders.add(
          new WeakReference<>(
              bundles(TOLL_BUNDLE).get(0).adapt(BundleWiring.class).getClassLoader()));
    }

    await("only the loader in use is left", () -> survivors(loaders) == 1);
  }

  private static long survivors(List<? extends WeakReference<?>> references) {
    System.gc();
    return references.stream().filter(reference -> !reference.refersTo(null)).count();
  }

  private Match start(String... rules) {
    return closeLater(Match.start(engine, rules));
  }

  private static int paid(Match match) {
    return match.cell("toll", "paid").asInt(0);
  }
}
