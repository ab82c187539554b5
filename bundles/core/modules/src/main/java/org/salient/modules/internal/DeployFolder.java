package org.salient.modules.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;

/** The jars that people have dropped in. Each is archived at once, and used only from there. */
final class DeployFolder {
  private static final Pattern JAR = Pattern.compile("(?i)[^.~].*\\.(jar|zip)");

  private final Path folder;
  private final Archive archive;
  private Map<Stamp, Deployed> known = Map.of();

  DeployFolder(Path folder, Archive archive) {
    this.folder = folder;
    this.archive = archive;
  }

  /** A file in the folder, with either what it holds or the reason why it is of no use. */
  record Deployed(String name, FileTime modified, @Nullable ModuleJar jar, String fault) {
    Deployed refused(String reason) {
      return new Deployed(name, modified, jar, reason);
    }
  }

  private record Stamp(Path file, long size, FileTime modified, @Nullable Object identity) {}

  Path path() {
    return folder;
  }

  /** What the folder holds now. Only files that have changed are read. */
  List<Deployed> scan() throws IOException {
    Map<Stamp, Deployed> now = new HashMap<>();
    List<Deployed> found = new ArrayList<>();
    for (Path file : jars()) {
      String name = file.getFileName().toString();
      try {
        BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
        Stamp stamp = new Stamp(file, facts.size(), facts.lastModifiedTime(), facts.fileKey());
        Deployed deployed = known.get(stamp);
        deployed = deployed == null ? read(stamp, name) : deployed;
        now.put(stamp, deployed);
        found.add(deployed);
      } catch (IOException e) {
        // Not remembered: a full disk or another program's lock may pass.
        String fault = "It could not be read and archived: " + e.getMessage();
        found.add(new Deployed(name, FileTime.fromMillis(0), null, fault));
      }
    }
    known = now;
    return found;
  }

  private List<Path> jars() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> JAR.matcher(file.getFileName().toString()).matches())
          .filter(Files::isRegularFile)
          .sorted()
          .toList();
    } catch (NoSuchFileException gone) {
      return List.of();
    }
  }

  private Deployed read(Stamp stamp, String name) throws IOException {
    try {
      JarCheck.check(stamp.file());
      Archive.Copy copy = archive.keep(Files.readAllBytes(stamp.file()));
      return new Deployed(name, stamp.modified(), ModuleJar.read(copy, name), "");
    } catch (BadInputException e) {
      return new Deployed(name, stamp.modified(), null, String.valueOf(e.getMessage()));
    }
  }
}
