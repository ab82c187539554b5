package org.salient.itests.modding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.salient.api.Derived;
import org.salient.itests.Product;

/**
 * A public constant of the war's model, with what its source says of it.
 *
 * @param owner the simple name of its class
 * @param type as it is written, such as {@code Query<Unit, Boolean>}
 * @param help its Javadoc, as Markdown
 */
record Constant(String owner, String name, String type, String value, String help) {
  private static final Path SOURCES = Product.CHECKOUT.resolve("bundles/game/model/src/main/java");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?s)(?:/\\*\\*((?:(?!\\*/).)*+)\\*/)?\\n  (public static final )?"
              + "(String|(?:Query|Derived|Display)<[^=;(]*>)\\s+([A-Z][A-Z_0-9]*)\\s+=");

  static List<Constant> all() throws IOException, ReflectiveOperationException {
    List<Constant> constants = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String path = SOURCES.relativize(file).toString();
        String className = path.replaceAll("\\.java$", "").replaceAll("[/\\\\]", ".");
        String source = Files.readString(file).replace("\r\n", "\n");
        Matcher found = DECLARATION.matcher(source);
        while (found.find()) {
          Class<?> owner = Class.forName(className);
          if (source.contains("\npublic ") && (found.group(2) != null || owner.isInterface())) {
            Object value = owner.getField(found.group(4)).get(null);
            constants.add(
                new Constant(
                    owner.getSimpleName(),
                    found.group(4),
                    found.group(3).replaceAll("\\s+", " "),
                    value instanceof Derived<?> derived ? derived.id() : value.toString(),
                    markdown(found.group(1) == null ? "" : found.group(1))));
          }
        }
      }
    }
    return constants;
  }

  private static String markdown(String javadoc) {
    return javadoc
        .replaceAll("\\s*\\n\\s*\\*?\\s*", " ")
        .replaceAll("\\{@link(?:plain)? [^ }]+ ([^}]+)}", "$1")
        .replaceAll("\\{@link(?:plain)? #?([^}]+)}", "`$1`")
        .replaceAll("\\{@code ([^}]+)}", "`$1`")
        .replaceAll("(?<=\\w)#(?=\\w)", ".")
        .replace("<p>", "")
        .replace("|", "\\|")
        .strip();
  }

  String java() {
    return owner + "." + name;
  }

  boolean isA(String typeName) {
    return type.startsWith(typeName);
  }

  boolean isStep() {
    return isA("String") && (owner.equals("Steps") || name.endsWith("_STEP"));
  }

  boolean isDecision() {
    return isA("String") && (owner.equals("Decisions") || help.matches("(Decision|Mission)\\b.*"));
  }

  boolean isEvent() {
    return isA("String")
        && (owner.equals("Events")
            || help.matches("(?i)(an? )?(event|signal|headline)\\b.*|.*\\balso (the|its) event.*"));
  }
}
