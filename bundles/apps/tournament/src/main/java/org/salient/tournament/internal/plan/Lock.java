package org.salient.tournament.internal.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.host.Pin;

/**
 * A plan with the exact builds that play it.
 *
 * @param release the base game, which comes with the release
 * @param modules every other module that a match may use
 * @param libraries the deployed bundles that are no modules, by the names of their files
 */
public record Lock(Plan plan, List<Pin> release, List<Pin> modules, List<Pin> libraries) {
  private static final int FORMAT = 1;

  public static Lock of(Data data) {
    if (data.get("format").asInt() != FORMAT) {
      throw data.error("This tournament was made by another release of Salient.");
    }
    return new Lock(
        Plan.of(data.get("plan")),
        pins(data.get("release")),
        pins(data.get("modules")),
        pins(data.get("libraries")));
  }

  private static List<Pin> pins(Data list) {
    for (Data pin : list.asList()) {
      // A hash becomes the name of a file.
      if (!pin.get("hash").asText().matches("[0-9a-f]{64}")) {
        throw pin.error("A hash is 64 hexadecimal digits.");
      }
    }
    return list.asList().stream().map(Pin::of).toList();
  }

  public Data toData() {
    return Data.map(
        "format", FORMAT,
        "plan", plan.toData(),
        "release", release.stream().map(Pin::toData).toList(),
        "modules", modules.stream().map(Pin::toData).toList(),
        "libraries", libraries.stream().map(Pin::toData).toList());
  }

  /** The SHA-256 of all this, which an organiser can publish before the first match. */
  public String fingerprint() {
    return ModuleFile.hash(toData().toString().getBytes(UTF_8));
  }

  /** The files that a match needs beside the release, each by the first module in it. */
  public List<Pin> files() {
    Map<String, Pin> byHash = new LinkedHashMap<>();
    Stream.concat(modules.stream(), libraries.stream())
        .forEach(pin -> byHash.putIfAbsent(pin.hash(), pin));
    return List.copyOf(byHash.values());
  }

  /** The locked builds that are not among these. */
  public List<Pin> missingFrom(Collection<Pin> offered) {
    return Stream.concat(release.stream(), modules.stream())
        .filter(pin -> !offered.contains(pin))
        .toList();
  }
}
