package org.salient.itests.architecture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.salient.host.ModuleDescriptor;
import org.salient.itests.Product;
import org.salient.storage.DataFiles;

/** One bundle's folder in the checkout, such as {@code bundles/game/land}. */
record Part(Path folder) {
  static final Path BUNDLES = Product.CHECKOUT.resolve("bundles");

  static List<Part> all() {
    return children(BUNDLES).stream()
        .flatMap(layer -> children(layer).stream())
        .filter(folder -> Files.exists(folder.resolve("pom.xml")))
        .map(Part::new)
        .toList();
  }

  String layer() {
    return folder.getParent().getFileName().toString();
  }

  List<ModuleDescriptor> modules() {
    Path file = folder.resolve("src/main/resources/module.yaml");
    return Files.exists(file) ? ModuleDescriptor.parseAll(DataFiles.read(file)) : List.of();
  }

  /** The Java and TypeScript that ship. */
  List<Path> code() {
    return walk(folder.resolve("src/main"))
        .filter(file -> file.toString().matches(".*(?<!\\.test)\\.(java|tsx?)"))
        .toList();
  }

  List<Path> data() {
    return walk(folder.resolve("src/main/resources"))
        .filter(file -> DataFiles.isDataFile(file.toString()))
        .toList();
  }

  /** Its jar in the shell or the cluster feature. A library for tests has none. */
  Optional<Path> jar() {
    String name = folder.getFileName().toString();
    String artifact = toString().equals("ai/api") ? "ai-api" : name;
    return Stream.of("features/shell.list", "features/cluster.list")
        .flatMap(list -> read(Product.INSTALLATION.resolve(list)).lines())
        .map(Product.INSTALLATION.resolve("bundles")::resolve)
        .filter(jar -> jar.getFileName().toString().matches("salient-" + artifact + "-\\d.*"))
        .findFirst();
  }

  /** The names in one of its manifest's headers, without their attributes. */
  List<String> header(String name) {
    try (JarFile jar = new JarFile(jar().orElseThrow().toFile())) {
      String value = jar.getManifest().getMainAttributes().getValue(name);
      return value == null
          ? List.of()
          : Arrays.stream(value.replaceAll("\"[^\"]*\"", "").split(","))
              .map(clause -> clause.split(";")[0])
              .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return layer() + "/" + folder.getFileName();
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Stream<Path> walk(Path path) {
    if (Files.isRegularFile(path)) {
      return Stream.of(path);
    }
    return path.endsWith("node_modules")
        ? Stream.of()
        : children(path).stream().flatMap(Part::walk);
  }

  private static List<Path> children(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
