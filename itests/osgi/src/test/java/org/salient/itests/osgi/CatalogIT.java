package org.salient.itests.osgi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.itests.osgi.Shelf.TOLL_BUNDLE;
import static org.salient.itests.osgi.Shelf.variant;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.osgi.framework.Bundle;
import org.salient.host.ModuleCatalog.Lease;
import org.salient.host.Offer;
import org.salient.modules.Inventory.Entry;
import org.salient.modules.Inventory.State;

/** Offers, leases and diagnosis, with no game running. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class CatalogIT extends OnFelix {
  private static final String TOLL = "{id: toll, kind: rule, version: 1}";

  @Test
  public void aLeaseInstallsAWithdrawnBuildFromTheArchive() throws Exception {
    Offer offer = deploy("toll.jar", shelf.toll("Toll", "1"));
    withdraw("toll.jar", offer);
    await("the bundle has gone", () -> bundles(TOLL_BUNDLE).isEmpty());

    try (Lease lease = catalog.lease(offer.pin())) {
      assertThat(lease.module()).isPresent();
      assertThat(offered(offer.hash())).isEmpty();
      assertThat(states()).containsExactly(State.WITHDRAWN);
    }

    assertThat(bundles(TOLL_BUNDLE)).isEmpty();
  }

  @Test
  public void anEmptyLeaseFillsWhenItsBuildArrives() throws Exception {
    byte[] jar = shelf.toll("Toll", "elsewhere");
    Offer offer = deploy("toll.jar", jar);
    withdraw("toll.jar", offer);
    await("the bundle has gone", () -> bundles(TOLL_BUNDLE).isEmpty());
    Files.delete(shelf.home().resolve("archive/" + offer.hash() + ".jar"));
    Lease lease = closeLater(catalog.lease(offer.pin()));
    AtomicBoolean told = new AtomicBoolean();
    closeLater(catalog.listen(() -> told.set(lease.module().isPresent())));
    assertThat(lease.offer()).isEmpty();

    drop("any name.jar", jar);

    await("the listener finds the lease filled", told::get);
  }

  @Test
  public void oneVersionWithTwoSetsOfBytesIsTwoBuilds() throws Exception {
    Lease first = closeLater(catalog.lease(deploy("toll.jar", shelf.toll("Toll", "1")).pin()));
    Lease second =
        closeLater(catalog.lease(deploy("toll.jar", shelf.toll("HigherToll", "1")).pin()));

    assertThat(first.module().orElseThrow().getClass().getSimpleName()).isEqualTo("Toll");
    assertThat(second.module().orElseThrow().getClass().getSimpleName()).isEqualTo("HigherToll");
  }

  @Test
  public void deletingTheNewerOfTwoFilesPutsTheOlderBackOnOffer() throws Exception {
    Offer older = deploy("toll-1.jar", shelf.toll("Toll", "1"));
    Offer newer = deploy("toll-2.jar", shelf.toll("HigherToll", "2"));
    assertThat(states()).containsExactly(State.ACTIVE, State.REPLACED);

    withdraw("toll-2.jar", newer);

    assertThat(offered(older.hash())).isPresent();
  }

  @Test
  public void aStoppedBundleStaysStoppedWhenOthersAreDeployed() throws Exception {
    deploy("toll.jar", shelf.toll("Toll", "1"));
    Bundle bundle = bundles(TOLL_BUNDLE).get(0);
    bundle.stop();

    faultOf("other.jar", new byte[0]);

    assertThat(states()).containsExactly(State.STOPPED);
  }

  @Test
  public void aStrangersModuleCannotMakeItselfPartOfTheBaseGame() throws Exception {
    byte[] jar = variant(shelf.jar("Toll"), "{id: toll, kind: rule, version: 1, base: true}");

    assertThat(deploy("toll.jar", jar).base()).isFalse();
  }

  @Test
  public void aModuleComesUpWhenItsLibraryArrives() throws Exception {
    byte[] rule =
        variant(shelf.jar("Toll"), TOLL, "Import-Package", "org.salient.api,org.example.maths");
    assertThat(faultOf("toll.jar", rule)).contains("needs the package org.example.maths");

    drop(
        "maths.jar",
        variant(
            shelf.jar("Toll"),
            "",
            "Bundle-SymbolicName",
            "org.example.maths",
            "Export-Package",
            "org.example.maths"));

    await("the rule is active", () -> states().equals(List.of(State.ACTIVE)));
  }

  @Test
  public void whatDoesNotComeUpSaysWhyAndLeavesTheGoodBuildOnOffer() throws Exception {
    byte[] code = shelf.jar("Toll");
    Offer good = deploy("good.jar", shelf.toll("Toll", "0.1"));
    String futureJava = "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\"";

    assertThat(faultOf("a.jar", variant(code, TOLL, "Import-Package", "org.salient.api;version=9")))
        .contains("built for version 9.0.0 of org.salient.api");
    assertThat(faultOf("b.jar", variant(code, TOLL, "Require-Capability", futureJava)))
        .contains("needs Java 99");
    assertThat(faultOf("c.jar", shelf.toll("StillbornToll", "1"))).contains("no toll keeper");
    assertThat(faultOf("d.jar", shelf.toll("NeedyToll", "1"))).contains("java.time.Clock");
    assertThat(faultOf("e.jar", variant(code, "{id: tol, kind: rule, version: 1}")))
        .contains("has the id 'tol'", "gives 'toll'");
    assertThat(faultOf("f.jar", variant(code, TOLL, "Bundle-SymbolicName", "org.example.rival")))
        .contains("already belongs", "good.jar");
    assertThat(faultOf("g.jar", variant(code, TOLL, "Bundle-SymbolicName", "org.salient.kernel")))
        .contains("comes with the release");
    assertThat(faultOf("h.jar", variant(code, TOLL, "Bundle-Version", "one"))).contains("one");
    assertThat(faultOf("i.jar", Arrays.copyOf(code, code.length / 2))).contains("partly copied");

    assertThat(offered(good.hash())).isPresent();
  }

  private String faultOf(String name, byte[] jar) throws Exception {
    drop(name, jar);
    await(name + " is listed", () -> !entriesOf(name).isEmpty());
    Entry entry = entriesOf(name).get(0);
    assertThat(entry.state()).as(entry.toString()).isEqualTo(State.BROKEN);
    return entry.note();
  }

  private List<Entry> entriesOf(String file) {
    return inventory.entries().stream().filter(entry -> entry.source().equals(file)).toList();
  }

  private List<State> states() {
    return inventory.entries().stream()
        .filter(entry -> entry.id().equals("toll"))
        .map(Entry::state)
        .toList();
  }
}
