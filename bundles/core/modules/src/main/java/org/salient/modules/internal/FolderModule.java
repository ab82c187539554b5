package org.salient.modules.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.salient.api.data.BadInputException;
import org.salient.host.Documents;
import org.salient.storage.ContentFiles;

/**
 * Makes a zip of a data module's folder, to be archived and pinned like any other. The same files
 * give the same bytes on every machine, so the zip is not compressed and has no dates.
 */
final class FolderModule {
  private static final int MAX_FILES = 20_000;
  private static final int MAX_MEGABYTES = 128;

  /** What desktops, editors and spreadsheets drop beside the files that they have open. */
  private static final Pattern LITTER =
      Pattern.compile("(?i)(^|/)(\\.|~\\$|#|thumbs\\.db$|desktop\\.ini$)|~$|\\.(tmp|bak|swp)$");

  /** All else, such as a README, can change without making another build. */
  private static final Pattern WANTED =
      Pattern.compile("(?i)([^/]+/)?module\\.ya?ml|content(/.+)?");

  private FolderModule() {}

  static byte[] zip(Path folder) throws IOException {
    if (Files.exists(folder.resolve("pom.xml"))) {
      throw new BadInputException(
          "It is a Maven project. Run 'mvn package' in it, and use the jar in its target folder.");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, Path> file : files(folder).entrySet()) {
        store(zip, file.getKey(), read(file.getValue(), (MAX_MEGABYTES << 20) - bytes.size()));
      }
    }
    return bytes.toByteArray();
  }

  /**
   * A zip of a data module's whole folder, as desktops make one, is the same build as the folder.
   */
  static Optional<byte[]> unwrap(Path file) throws IOException {
    List<String> names;
    try (ZipFile zip = new ZipFile(file.toFile())) {
      names = zip.stream().map(ZipEntry::getName).toList();
    }
    List<String> descriptors =
        names.stream().filter(it -> it.matches("([^/]+/)?module\\.yaml")).toList();
    if (descriptors.size() != 1
        || !descriptors.get(0).contains("/")
        || names.stream().anyMatch(it -> it.endsWith(".class") || it.contains("../"))) {
      return Optional.empty();
    }
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      return Optional.of(zip(zip.getPath("/" + descriptors.get(0).split("/")[0])));
    }
  }

  /** The documents that deploying the folder would give. */
  static Documents documents(Path folder) {
    Map<String, byte[]> contents = new TreeMap<>();
    int room = MAX_MEGABYTES << 20;
    try {
      for (Map.Entry<String, Path> file : files(folder).entrySet()) {
        byte[] content = read(file.getValue(), room);
        contents.put(file.getKey(), content);
        room -= content.length;
      }
    } catch (IOException failure) {
      throw new BadInputException("Cannot read all the files of " + folder + ".", failure);
    } catch (BadInputException refused) {
      throw new BadInputException(folder + ": " + refused.getMessage(), refused);
    }
    return ContentFiles.of(String.valueOf(folder.getFileName()), contents);
  }

  private static SortedMap<String, Path> files(Path folder) throws IOException {
    SortedMap<String, Path> files = new TreeMap<>();
    Path root = folder.toRealPath();
    try (Stream<Path> walk = Files.walk(root)) {
      for (Path file : walk.toList()) {
        String path = root.relativize(file).toString().replace('\\', '/');
        if (WANTED.matcher(path).matches() && !LITTER.matcher(path).find()) {
          refuseStrayLink(root, file, path);
          if (Files.isRegularFile(file)) {
            files.put(path, file);
          }
        }
      }
    } catch (UncheckedIOException failure) {
      throw new IOException(failure.getMessage(), failure);
    }
    if (files.size() > MAX_FILES) {
      throw new BadInputException("It holds more than " + MAX_FILES + " files.");
    }
    return files;
  }

  /** A stranger's folder must not copy this machine's files into saves that are passed on. */
  private static void refuseStrayLink(Path root, Path file, String path) throws IOException {
    if (Files.isSymbolicLink(file)
        && !(Files.isRegularFile(file) && file.toRealPath().startsWith(root))) {
      throw new BadInputException(
          path
              + " is a link to something other than a file of this module. Put a copy in its place.");
    }
  }

  /** A file inside a zip may be larger than it says. */
  private static byte[] read(Path file, int room) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(Files.size(file) > room ? 0 : Math.max(0, room));
      if (in.read() >= 0) {
        throw new BadInputException("It holds more than " + MAX_MEGABYTES + " MB.");
      }
      return content;
    }
  }

  private static void store(ZipOutputStream zip, String path, byte[] content) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(content);
    ZipEntry entry = new ZipEntry(path);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(content.length);
    entry.setCrc(checksum.getValue());
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
    zip.putNextEntry(entry);
    zip.write(content);
  }
}
