package org.salient.cli.internal;

import java.io.Console;
import java.io.PrintWriter;
import org.salient.cli.Terminal;

/** Standard output and error, and whether a person is watching them. */
record Streams(PrintWriter out, PrintWriter err, boolean interactive) {
  Terminal terminal(boolean json) {
    return new Terminal(out, err, json, interactive);
  }

  @SuppressWarnings("SystemConsoleNull") // It is null on Java 17, which is the release we target.
  static boolean isTerminal() {
    Console console = System.console();
    if (console == null || "dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      // Java 22 to 24 have a console even when the output is redirected.
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
