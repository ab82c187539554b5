package org.salient.modules.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.host.Documents;
import org.salient.host.ModuleDescriptor;
import org.salient.modules.internal.DeployFolder.Deployed;

class LineupTest {
  private static final ModuleJar SHIPPED = jar("shipped", "our.fog", "fog", "5.0");
  private static final Release RELEASE = new Release(List.of(SHIPPED), Set.of("our.base"));

  @Test
  void aDeployedBuildOutranksTheReleasesEvenIfItIsOlder() {
    Lineup lineup = lineup(file(1, jar("mine", "our.fog", "fog", "1.0")));

    assertThat(ranking(lineup, "fog")).containsExactly("mine", "shipped");
  }

  @Test
  void theHighestVersionWinsAndThenTheNewestFile() {
    Lineup lineup =
        lineup(
            file(5, jar("nine", "b", "rain", "1.9")),
            file(2, jar("ten-again", "b", "rain", "1.10")),
            file(9, jar("unnumbered", "b", "rain", "draft")),
            file(3, jar("beta", "b", "rain", "1.10-beta")),
            file(1, jar("ten", "b", "rain", "1.10")));

    assertThat(ranking(lineup, "rain"))
        .containsExactly("ten-again", "ten", "beta", "nine", "unnumbered");
  }

  @Test
  void aNewcomerCannotTakeAnotherBundlesId() {
    Lineup lineup =
        lineup(
            file(2, jar("late", "theirs", "rain", "9")),
            file(1, jar("first", "mine", "rain", "1")),
            file(3, jar("rival", "their.fog", "fog", "9")));

    assertThat(lineup.accepted()).extracting(ModuleJar::hash).containsExactly("first");
    assertThat(lineup.files().get(1).fault()).contains("'rain'", "first.jar");
    assertThat(lineup.files().get(2).fault()).contains("'fog'", "the release");
    assertThat(ranking(lineup, "fog")).containsExactly("shipped");
  }

  @Test
  void theBaseGameCannotBeReplaced() {
    Lineup lineup = lineup(file(1, jar("copy", "our.base", "ground", "2")));

    assertThat(lineup.accepted()).isEmpty();
    assertThat(lineup.files().get(0).fault()).contains("comes with the release");
  }

  private static Lineup lineup(Deployed... files) {
    return Lineup.of(RELEASE, List.of(files));
  }

  private static List<String> ranking(Lineup lineup, String id) {
    return lineup.candidates().get(id).stream().map(ModuleJar::hash).toList();
  }

  private static Deployed file(int time, ModuleJar jar) {
    return new Deployed(jar.hash() + ".jar", FileTime.fromMillis(time), jar, "");
  }

  private static ModuleJar jar(String hash, String bundle, String id, String version) {
    ModuleDescriptor module =
        ModuleDescriptor.parse(Data.map("id", id, "kind", "rule", "version", version));
    return new ModuleJar(
        Path.of(hash), hash, bundle, List.of(module), Set.of(), Documents.of(Map.of()));
  }
}
