package org.salient.storage;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Origin;

/** Turns the bytes that editors and spreadsheets save into text with plain line ends. */
final class Texts {
  private static final char REPLACEMENT = '\uFFFD';

  private Texts() {}

  static String decode(String file, byte[] bytes) {
    if (startsWith(bytes, 'P', 'K', 3, 4) || startsWith(bytes, 0xD0, 0xCF, 0x11, 0xE0)) {
      throw new BadInputException(
          file + ": This is a workbook or an archive, not text. Save it as CSV, YAML or JSON.");
    }
    String text = characters(file, bytes).replace("\uFEFF", "");
    text = text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(file + ": This is not a text file.");
    }
    // Old DOS tools end a file with Ctrl-Z.
    return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
  }

  private static String characters(String file, byte[] bytes) {
    if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 1 && bytes[0] != 0 && bytes[1] == 0)) {
      return new String(bytes, UTF_16LE);
    } else if (startsWith(bytes, 0xFE, 0xFF) || startsWith(bytes, 0)) {
      return new String(bytes, UTF_16BE);
    }
    String text = new String(bytes, UTF_8);
    int broken = text.indexOf(REPLACEMENT);
    if (broken < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)) {
      return text;
    } else if (isMostlyUtf8(text)) {
      int line = 1 + (int) text.chars().limit(broken).filter(c -> c == '\n').count();
      throw new BadInputException(
          new Origin(file, line), "The file mixes UTF-8 with another encoding. Save it as UTF-8.");
    }
    return new String(bytes, Charset.forName("windows-1252"));
  }

  /** Windows-1252 text forms a valid UTF-8 sequence only by rare accident. */
  private static boolean isMostlyUtf8(String text) {
    long broken = text.chars().filter(c -> c == REPLACEMENT).count();
    return text.chars().filter(c -> c > 0x7F && c != REPLACEMENT).count() >= broken;
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int i = 0; i < prefix.length; i++) {
      if (i >= bytes.length || bytes[i] != (byte) prefix[i]) {
        return false;
      }
    }
    return true;
  }

  /** Strips padding, including the no-break spaces that come with text pasted from a page. */
  static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isPadding(text.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isPadding(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B';
  }
}
