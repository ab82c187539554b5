package org.salient.modkit.internal.check;

import java.util.Locale;
import org.salient.api.data.Data;

/**
 * How one check of one module went.
 *
 * @param text what was seen, or what is wrong
 */
record Finding(String module, String check, Result result, String text) {
  /** A check that is skipped had nothing to try. Only a failure counts against a module. */
  enum Result {
    PASSED,
    SKIPPED,
    FAILED
  }

  Data json() {
    return Data.map("module", module, "check", check)
        .with("result", result.name().toLowerCase(Locale.ROOT))
        .with("text", text);
  }
}
