package org.salient.script;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import org.salient.api.GameModule;
import org.salient.api.ai.Ai;
import org.salient.api.data.Content;

/** A service that stands in for the Java of a module that has only data and scripts. */
@ConsumerType
public interface Interpreter {
  /** Where names are checked, the document that lists the keys of the module's own settings. */
  String SETTINGS = "module/settings";

  /** The player for a module of kind {@code ai}, which finds its documents on its desk. */
  default Optional<Ai> ai() {
    return Optional.empty();
  }

  /**
   * The code for a rule module, if its documents hold scripts that this service runs.
   *
   * @param documents the module's own
   */
  default Optional<GameModule> module(String id, Content documents) {
    return Optional.empty();
  }
}
