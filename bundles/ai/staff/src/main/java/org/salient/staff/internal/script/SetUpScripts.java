package org.salient.staff.internal.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.salient.api.decision.Decision;
import org.salient.model.Decisions;
import org.salient.model.politics.Politics;

/** The staff's own scripts, by which any power sets up a country that it commands. */
final class SetUpScripts {
  private static final Map<String, String> TEXTS =
      read(List.of("general", "france", "persia", "poland", "spain", "turkey"));

  private SetUpScripts() {}

  /** The texts that bear on a decision, by the names of their documents. */
  static Map<String, String> of(Decision decision) {
    return List.of(Politics.SET_UP_MINOR, Decisions.SET_UP).contains(decision.kind())
        ? TEXTS
        : Map.of();
  }

  private static Map<String, String> read(List<String> stems) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String stem : stems) {
      String name = "setup/" + stem + "." + StrategyWords.DIALECT;
      try (InputStream in =
          Objects.requireNonNull(SetUpScripts.class.getResourceAsStream("/content/" + name))) {
        texts.put(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    return texts;
  }
}
