package org.salient.modules.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;

/** The jars and folders that people have dropped in. Each is used only from its archived copy. */
final class DeployFolder {
  private static final Pattern JAR = Pattern.compile("(?i)[^.~].*\\.(jar|zip)");

  private static final Pattern FOLDER = Pattern.compile("[^.~_].*");

  private final Path folder;
  private final Archive archive;
  private final Map<String, Seen> seenByName = new TreeMap<>();

  /** Why each of these files is still used as it was before its last edit. */
  private final Map<String, String> heldBack = new TreeMap<>();

  private final Function<ModuleJar, Optional<String>> scriptFault;

  DeployFolder(Path folder, Archive archive, Function<ModuleJar, Optional<String>> scriptFault) {
    this.scriptFault = scriptFault;
    this.folder = folder;
    this.archive = archive;
  }

  /** A file in the folder, with either what it holds or the reason why it is of no use. */
  record Deployed(String name, FileTime modified, @Nullable ModuleJar jar, String fault) {
    Deployed refused(String reason) {
      return new Deployed(name, modified, jar, reason);
    }
  }

  private record Stamp(long size, FileTime modified, @Nullable Object identity) {}

  private record Seen(@Nullable Stamp stamp, Deployed file) {}

  Path path() {
    return folder;
  }

  /** The jars as they were last seen, by name. */
  List<Deployed> files() {
    return seenByName.values().stream().map(Seen::file).toList();
  }

  void lookAtAll() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      files.forEach(file -> lookAt(file.getFileName().toString()));
    }
  }

  /** Notes that a file has come, changed or gone. An unchanged one is not read again. */
  void lookAt(String name) {
    Path file = folder.resolve(name);
    boolean isFolder = FOLDER.matcher(name).matches() && Files.isDirectory(file);
    if (!isFolder && !(JAR.matcher(name).matches() && Files.isRegularFile(file))) {
      seenByName.remove(name);
      heldBack.remove(name);
      return;
    }
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      Stamp stamp = new Stamp(facts.size(), facts.lastModifiedTime(), facts.fileKey());
      Seen before = seenByName.get(name);
      // A folder's own time does not tell of a change to a file in it.
      if (isFolder || before == null || !stamp.equals(before.stamp())) {
        seenByName.put(name, new Seen(stamp, orLastGood(read(file, archive), before)));
      }
    } catch (IOException e) {
      String fault = "It could not be read and archived (" + e + "). Copy it again.";
      seenByName.put(name, new Seen(null, new Deployed(name, FileTime.fromMillis(0), null, fault)));
    }
  }

  Map<String, String> heldBack() {
    return heldBack;
  }

  /** A slip in a script must not take a data module away from the games that are playing it. */
  private Deployed orLastGood(Deployed fresh, @Nullable Seen before) {
    heldBack.remove(fresh.name());
    ModuleJar jar = fresh.jar();
    ModuleJar last = before == null ? null : before.file().jar();
    if (before == null
        || jar == null
        || jar.isBundle()
        || last == null
        || scriptFault.apply(last).isPresent()) {
      return fresh;
    }
    scriptFault.apply(jar).ifPresent(fault -> heldBack.put(fresh.name(), fault));
    return heldBack.containsKey(fresh.name()) ? before.file() : fresh;
  }

  private static byte[] bytes(Path module) throws IOException {
    if (Files.isDirectory(module)) {
      return FolderModule.zip(module);
    }
    JarCheck.check(module);
    Optional<byte[]> unwrapped = FolderModule.unwrap(module);
    return unwrapped.isPresent() ? unwrapped.get() : Files.readAllBytes(module);
  }

  /** Archives a file or folder, and reads it from there. */
  static Deployed read(Path module, Archive archive) throws IOException {
    String name = String.valueOf(module.getFileName());
    FileTime modified = Files.getLastModifiedTime(module);
    try {
      return new Deployed(name, modified, ModuleJar.read(archive.keep(bytes(module)), name), "");
    } catch (BadInputException e) {
      return new Deployed(name, modified, null, String.valueOf(e.getMessage()));
    }
  }
}
