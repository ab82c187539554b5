package org.salient.cli;

/**
 * One command: a service whose class carries picocli's annotations. It is activated only when it is
 * typed or listed, and gets {@code --json} and {@code --help} for free.
 *
 * <pre>
 * &#64;Component(service = Subcommand.class, property = Subcommand.NAME + "=map show")
 * &#64;Command(description = "Describes a place.")
 * public final class ShowCommand implements Subcommand { ... }
 * </pre>
 */
public interface Subcommand {
  /** The service property with the command's one or two words. */
  String NAME = "salient.command";

  int DONE = 0;
  int CHECK_FAILED = 1;
  int BAD_INPUT = 2;

  /**
   * Runs the command, once its options have been set.
   *
   * @return the exit status
   * @throws org.salient.api.data.BadInputException to end with its message and {@link #BAD_INPUT}
   */
  int run(Terminal terminal);
}
