package org.salient.kernel.internal.rules;

import java.util.List;
import java.util.Map;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.host.Scenario;

/** What gives a game's cells their meaning. */
public record Binding(Rulebook rulebook, Content content, Scenario scenario) {
  /** For a game that has not started. */
  public static final Binding NONE =
      new Binding(
          Rulebook.NONE,
          Content.of(Map.of()),
          new Scenario("", "", "", "", List.of(), List.of(), Data.EMPTY_MAP));
}
