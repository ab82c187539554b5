package org.salient.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.salient.api.data.BadInputException;

/** Reads files out of a zip or a folder into memory. Nothing is ever unpacked onto the disk. */
final class Archives {
  private static final Pattern ESCAPING = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)|\\p{Cc}");

  private final String label;
  private final Map<String, byte[]> files = new TreeMap<>();
  private long total;

  private Archives(String label) {
    this.label = label;
  }

  /** The wanted files of a zip, by their paths. */
  static Map<String, byte[]> read(String label, ZipFile zip, Predicate<String> wanted)
      throws IOException {
    Archives read = new Archives(label);
    for (ZipEntry entry : checkedEntries(label, zip)) {
      String path = path(entry);
      if (!path.endsWith("/") && wanted.test(path)) {
        try (InputStream in = zip.getInputStream(entry)) {
          read.add(path, in);
        }
      }
    }
    return read.files;
  }

  /** The wanted files beneath a folder of {@code root}, by their paths from the root. */
  static Map<String, byte[]> read(Path root, String folder, Predicate<String> wanted)
      throws IOException {
    List<Path> found;
    try (Stream<Path> walk = Files.walk(root.resolve(folder), FileVisitOption.FOLLOW_LINKS)) {
      found = walk.filter(Files::isRegularFile).limit(Limits.FILES + 1L).toList();
    }
    checkCount(root.toString(), found.size());
    Archives read = new Archives(root.toString());
    for (Path file : found) {
      String path = root.relativize(file).toString().replace('\\', '/');
      if (wanted.test(path)) {
        try (InputStream in = Files.newInputStream(file)) {
          read.add(path, in);
        }
      }
    }
    return read.files;
  }

  private void add(String path, InputStream in) throws IOException {
    byte[] bytes = Limits.readAll(label + "/" + path, in);
    total += bytes.length;
    Limits.checkSize(label, total, Limits.CONTENT_BYTES);
    files.put(path, bytes);
  }

  private static List<? extends ZipEntry> checkedEntries(String label, ZipFile zip)
      throws ZipException {
    checkCount(label, zip.size());
    List<? extends ZipEntry> entries;
    try {
      entries = Collections.list(zip.entries());
    } catch (IllegalArgumentException undecodable) {
      throw new ZipException(undecodable.getMessage());
    }
    Set<String> seen = new HashSet<>();
    for (ZipEntry entry : entries) {
      String path = path(entry);
      if (ESCAPING.matcher(path).find()) {
        throw new BadInputException(label + ": The entry '" + path + "' has an unsafe name.");
      } else if (!seen.add(path)) {
        throw new BadInputException(label + ": The entry '" + path + "' is there twice.");
      }
    }
    return entries;
  }

  /** Some Windows tools write backslashes into a zip. */
  private static String path(ZipEntry entry) {
    return entry.getName().replace('\\', '/');
  }

  private static void checkCount(String label, int files) {
    if (files > Limits.FILES) {
      throw new BadInputException(label + ": More than " + Limits.FILES + " files.");
    }
  }
}
