package org.salient.api.decision;

/**
 * Why an answer or a request was not accepted.
 *
 * @param module the id of the module that refused it, or {@link #ENGINE}
 * @param reason a sentence for the player
 */
public record Refusal(String module, String reason) {
  /** Stands for the engine itself where a module's id is expected. */
  public static final String ENGINE = "engine";

  @Override
  public String toString() {
    return reason + " (" + module + ")";
  }
}
