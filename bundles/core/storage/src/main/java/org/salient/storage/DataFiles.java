package org.salient.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;

/**
 * Reads YAML, JSON and CSV as people save them. Every value knows its file and line, and every
 * fault is a {@link BadInputException} that names both.
 */
public final class DataFiles {
  private static final List<String> EXTENSIONS = List.of("yaml", "yml", "json", "csv", "tsv");

  private DataFiles() {}

  /** Whether the name ends as that of a file which can be read. */
  public static boolean isDataFile(String name) {
    return EXTENSIONS.contains(extension(name));
  }

  public static Data read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    } catch (IOException failure) {
      throw FileErrors.cannotRead(file, failure);
    }
  }

  /** A file's text, in any usual encoding. */
  public static String text(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Texts.decode(file.toString(), Limits.readAll(file.toString(), in));
    } catch (IOException failure) {
      throw FileErrors.cannotRead(file, failure);
    }
  }

  /** As {@link #parse(String, byte[])}. The stream is left open. */
  public static Data read(String name, InputStream in) throws IOException {
    return parse(name, Limits.readAll(name, in));
  }

  /**
   * Parses a file in any usual encoding.
   *
   * @param name what messages call the file; its extension chooses the format
   */
  public static Data parse(String name, byte[] bytes) {
    Limits.checkSize(name, bytes.length, Limits.FILE_BYTES);
    String text = Texts.decode(name, bytes);
    return switch (extension(name)) {
      case "yaml", "yml" -> YamlReader.parse(name, text);
      case "json" -> JsonReader.parse(name, text, JsonReader.Author.PERSON);
      case "csv", "tsv" -> CsvReader.parse(name, text);
      default ->
          throw new BadInputException(name + ": The name should end in .yaml, .json or .csv.");
    };
  }

  /** As {@link #text(Path)}. The stream is left open. */
  public static String text(String name, InputStream in) throws IOException {
    return Texts.decode(name, Limits.readAll(name, in));
  }

  private static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
