package org.salient.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.salient.api.data.BadInputException;

/** Zips, and folders that stand for them. They are read into memory, and never unpacked. */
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
        try (InputStream in = open(zip, entry)) {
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

  /** An entry's bytes, checked at their end: {@link ZipFile} itself ignores the checksum. */
  static InputStream open(ZipFile zip, ZipEntry entry) throws IOException {
    return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
          throw new ZipException("Wrong checksum: " + entry.getName());
        }
        return count;
      }
    };
  }

  /** Writes an entry with a fixed date, so that the same game always gives the same bytes. */
  static void startEntry(ZipOutputStream zip, String path) throws IOException {
    ZipEntry entry = new ZipEntry(path);
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
    zip.putNextEntry(entry);
  }

  static void write(ZipOutputStream zip, String path, String text) throws IOException {
    startEntry(zip, path);
    zip.write(text.getBytes(StandardCharsets.UTF_8));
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

  static void checkCount(String label, int files) {
    if (files > Limits.FILES) {
      throw new BadInputException(label + ": More than " + Limits.FILES + " files.");
    }
  }
}
