package org.salient.modkit.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.salient.api.data.BadInputException;

/**
 * A template with its blanks filled. In the files under {@code templates/} and in their names, a
 * blank is a word between double underscores, and a name's "dot-" stands for a dot.
 */
final class Project {
  private static final String DATA = "data";
  static final List<String> KINDS = List.of("rule", "ai", DATA);

  private static final Pattern BLANK = Pattern.compile("__([A-Za-z]+)__");
  private static final Pattern NO_PACKAGE =
      Pattern.compile(
          "[0-9].*|abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default"
              + "|do|double|else|enum|extends|false|final|finally|float|for|goto|if|implements"
              + "|import|instanceof|int|interface|long|native|new|null|package|private|protected"
              + "|public|return|short|static|strictfp|super|switch|synchronized|this|throws?"
              + "|transient|true|try|void|volatile|while");

  private final String kind;
  private final String id;
  private final Path templates;
  private final Map<String, String> blanks;

  Project(String kind, String id, String release, Path installation, Path deploy) {
    this.kind = kind;
    this.id = id;
    this.templates = installation.resolve("templates");
    String word = id.replace("-", "");
    String javaPackage = "org.example." + (NO_PACKAGE.matcher(word).matches() ? "mod" : "") + word;
    String stem = Arrays.stream(id.split("-")).map(Project::capital).collect(Collectors.joining());
    String suffix = id.endsWith("-" + kind) ? "" : capital(kind);
    blanks =
        Map.of(
            "id",
            id,
            "title",
            capital(id.replace('-', ' ')),
            "Class",
            (Character.isDigit(id.charAt(0)) ? "Mod" : "") + stem + suffix,
            "package",
            javaPackage,
            "folder",
            javaPackage.replace('.', '/'),
            "version",
            release,
            "url",
            url(installation),
            "deploy",
            deploy.toString());
  }

  /** Writes the files, and gives their paths from the folder. */
  List<String> write(Path folder) throws IOException {
    List<String> written = new ArrayList<>();
    for (String part : kind.equals(DATA) ? List.of(kind) : List.of("java", kind)) {
      Path root = templates.resolve(part);
      if (!Files.isDirectory(root)) {
        throw new BadInputException(root + " is missing. Unpack the archive again.");
      }
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          String name = root.relativize(file).toString().replace('\\', '/');
          String path = fill(name.replaceFirst("^dot-", "."));
          Files.createDirectories(folder.resolve(path).getParent());
          Files.writeString(folder.resolve(path), fill(Files.readString(file)));
          written.add(path);
        }
      }
    }
    return written;
  }

  List<String> firstCommands() {
    return kind.equals(DATA)
        ? List.of("salient module check .")
        : List.of("mvn package", "salient module check target/" + id + ".jar");
  }

  private String fill(String text) {
    return BLANK
        .matcher(text)
        .replaceAll(
            it -> Matcher.quoteReplacement(Objects.requireNonNull(blanks.get(it.group(1)))));
  }

  private static String capital(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  /**
   * Escapes what XML, Markdown or a URL would misread. Letters with accents stay, since Maven
   * decodes each escape as a character of its own.
   */
  private static String url(Path folder) {
    String path = folder.toAbsolutePath().normalize().toString().replace('\\', '/');
    String escaped =
        Pattern.compile("[ %#?&<>()\\[\\]{}$\"'^|`]")
            .matcher(path)
            .replaceAll(it -> "%%%02X".formatted((int) it.group().charAt(0)));
    return "file://" + (path.startsWith("/") ? "" : "/") + escaped;
  }
}
