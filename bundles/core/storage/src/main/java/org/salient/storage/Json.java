package org.salient.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.data.Data;

/** JSON between programs. {@link Data#toString} writes the compact form. */
public final class Json {
  private static final int WIDTH = 100;
  private static final String INDENT = "  ";

  private Json() {}

  /**
   * Parses strict JSON, such as a request or a journal entry. Its values carry no origin.
   *
   * @param source what messages call it
   * @throws org.salient.api.data.BadInputException if it is not JSON, or is beyond the limits
   */
  public static Data parse(String source, byte[] utf8) {
    Limits.checkSize(source, utf8.length, Limits.FILE_BYTES);
    return parse(source, new String(utf8, UTF_8));
  }

  public static Data parse(String source, String text) {
    Limits.checkSize(source, text.length(), Limits.FILE_BYTES);
    return JsonReader.parse(source, text, JsonReader.Author.PROGRAM);
  }

  /** Indented JSON with no final line end. A list or map that fits on its line stays on it. */
  public static String pretty(Data data) {
    StringBuilder out = new StringBuilder();
    write(data, out, "", 0);
    return out.toString();
  }

  private static void write(Data data, StringBuilder out, String indent, int keyWidth) {
    int start = out.length();
    if (writeInline(data, out, start + WIDTH - indent.length() - keyWidth - 1) || !isNested(data)) {
      return;
    }
    out.setLength(start);
    boolean isMap = data.kind() == Data.Kind.MAP;
    String separator = isMap ? "{\n" : "[\n";
    for (Member member : members(data)) {
      out.append(separator).append(indent).append(INDENT).append(member.label);
      write(member.value, out, indent + INDENT, member.label.length());
      separator = ",\n";
    }
    out.append('\n').append(indent).append(isMap ? '}' : ']');
  }

  /** Writes on one line, and gives up once the output has passed {@code end}. */
  private static boolean writeInline(Data data, StringBuilder out, int end) {
    if (!isNested(data)) {
      return out.append(data).length() <= end;
    }
    boolean isMap = data.kind() == Data.Kind.MAP;
    String separator = isMap ? "{" : "[";
    for (Member member : members(data)) {
      out.append(separator).append(member.label);
      if (!writeInline(member.value, out, end)) {
        return false;
      }
      separator = ", ";
    }
    return out.append(isMap ? '}' : ']').length() <= end;
  }

  private record Member(String label, Data value) {}

  private static List<Member> members(Data data) {
    List<Member> members = new ArrayList<>();
    if (data.kind() == Data.Kind.MAP) {
      data.asMap().forEach((key, item) -> members.add(new Member(Data.of(key) + ": ", item)));
    } else {
      data.asList().forEach(item -> members.add(new Member("", item)));
    }
    return members;
  }

  private static boolean isNested(Data data) {
    return (data.kind() == Data.Kind.MAP || data.kind() == Data.Kind.LIST) && data.size() > 0;
  }
}
