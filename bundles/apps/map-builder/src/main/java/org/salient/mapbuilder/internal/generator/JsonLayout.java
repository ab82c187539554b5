package org.salient.mapbuilder.internal.generator;

import java.util.List;
import java.util.stream.Collectors;
import org.salient.api.data.Data;

/** Lays JSON out for people and for diffs: one line for each place, row or run of hexes. */
public final class JsonLayout {
  private static final int LONGEST_LIST = 96;

  private JsonLayout() {}

  /** The text of a document's file. */
  public static String of(Data document) {
    return expanded(document, "") + "\n";
  }

  private static String layOut(Data value, String indent) {
    return isShort(value) ? oneLine(value) : expanded(value, indent);
  }

  private static boolean isShort(Data value) {
    return switch (value.kind()) {
      case LIST -> oneLine(value).length() <= LONGEST_LIST;
      case MAP ->
          value.asMap().values().stream().allMatch(v -> v.kind() != Data.Kind.MAP && isShort(v));
      default -> true;
    };
  }

  private static String oneLine(Data value) {
    return switch (value.kind()) {
      case LIST -> "[" + String.join(", ", items(value, "")) + "]";
      case MAP -> "{" + String.join(", ", items(value, "")) + "}";
      default -> value.toString();
    };
  }

  private static String expanded(Data value, String indent) {
    String inner = indent + "  ";
    boolean isList = value.kind() == Data.Kind.LIST;
    return items(value, inner).stream()
        .collect(
            Collectors.joining(
                ",\n" + inner,
                (isList ? "[\n" : "{\n") + inner,
                "\n" + indent + (isList ? "]" : "}")));
  }

  private static List<String> items(Data value, String indent) {
    if (value.kind() == Data.Kind.LIST) {
      return value.asList().stream().map(item -> layOut(item, indent)).toList();
    }
    return value.asMap().entrySet().stream()
        .map(entry -> Data.of(entry.getKey()) + ": " + layOut(entry.getValue(), indent))
        .toList();
  }
}
