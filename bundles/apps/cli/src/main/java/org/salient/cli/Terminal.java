package org.salient.cli;

import java.io.PrintWriter;
import java.util.List;
import org.salient.api.data.Data;
import org.salient.storage.Json;

/** Where a command writes. Control characters in names and messages are shown, never obeyed. */
public final class Terminal {

  private static final int WIDTH = 80;

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean json;
  private final boolean interactive;

  /**
   * Writes results to {@code out}, and all else to {@code err}.
   *
   * @param interactive whether a person is watching, so that a line can be redrawn
   */
  public Terminal(PrintWriter out, PrintWriter err, boolean json, boolean interactive) {
    this.out = out;
    this.err = err;
    this.json = json;
    this.interactive = interactive;
  }

  /** Gives the command's result: the document if {@code --json} was typed, or else the text. */
  public void result(Data document, Runnable readable) {
    if (json) {
      out.println(escape(Json.pretty(document), true));
    } else {
      readable.run();
    }
    out.flush();
  }

  /** A line of the readable result. With {@code --json} it goes to standard error. */
  public void line(String text) {
    PrintWriter target = json ? err : out;
    target.println(plain(text));
    target.flush();
  }

  /** Text wrapped to the screen, hanging after a label. Blank text prints nothing. */
  public void paragraph(String label, String text) {
    if (text.isBlank()) {
      return;
    }
    StringBuilder line = new StringBuilder(label);
    for (String word : text.strip().split("\\s+")) {
      if (line.length() > label.length() && line.length() + word.length() > WIDTH) {
        line(line.toString().stripTrailing());
        line = new StringBuilder(" ".repeat(label.length()));
      }
      line.append(word).append(' ');
    }
    line(line.toString().stripTrailing());
  }

  /** Aligned columns. Those that hold only numbers are set to the right. */
  public void table(List<String> headings, List<List<String>> rows) {
    Table.layOut(headings, rows).forEach(this::line);
  }

  /** A table on standard error, for figures that are no part of the result. */
  public void noteTable(List<String> headings, List<List<String>> rows) {
    Table.layOut(headings, rows).forEach(this::note);
  }

  /** A line on standard error, which is no part of the result. */
  public void note(String text) {
    err.println(plain(text));
    err.flush();
  }

  /** Starts a progress bar on standard error. */
  public Progress progress(String title) {
    return new Progress(err, plain(title), interactive, System::nanoTime);
  }

  static String plain(String text) {
    return escape(text, false);
  }

  private static String escape(String text, boolean keepLines) {
    StringBuilder safe = new StringBuilder();
    int copied = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (isUnsafe(c) && !(keepLines && c == '\n')) {
        safe.append(text, copied, at).append("\\u%04x".formatted((int) c));
        copied = at + 1;
      }
    }
    return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
  }

  /** Controls, the separators of lines and paragraphs, and the marks that turn text round. */
  private static boolean isUnsafe(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
