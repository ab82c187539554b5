package org.salient.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.salient.api.data.Data;
import org.salient.storage.Json;

/** Where a command writes. Control characters in names and messages are shown, never obeyed. */
public final class Terminal {
  /** Control characters, line separators, and the marks that reorder the text around them. */
  private static final String UNSAFE = "[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]";

  private static final Pattern UNSAFE_IN_TEXT = Pattern.compile(UNSAFE);
  private static final Pattern UNSAFE_IN_JSON = Pattern.compile("(?!\n)" + UNSAFE);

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
      out.println(escape(UNSAFE_IN_JSON, Json.pretty(document)));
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
    return escape(UNSAFE_IN_TEXT, text);
  }

  private static String escape(Pattern unsafe, String text) {
    return unsafe.matcher(text).replaceAll(c -> "\\\\u%04x".formatted((int) c.group().charAt(0)));
  }
}
