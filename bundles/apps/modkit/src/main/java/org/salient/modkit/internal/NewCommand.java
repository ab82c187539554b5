package org.salient.modkit.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.ModuleDescriptor;
import org.salient.modules.Inventory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=new")
@Command(
    description = {
      "Writes a small working module, with a test and a README.",
      "A rule or an AI is a Java project for Maven. A data module needs no Java."
    },
    footer = "Example: salient new rule fog-of-war")
public final class NewCommand implements Subcommand {
  private final Inventory inventory;
  private final String release;

  @Parameters(index = "0", paramLabel = "rule|ai|data", description = "The sort of module.")
  private String sort = "";

  @Parameters(index = "1", paramLabel = "NAME", description = "Its id, such as fog-of-war.")
  private String name = "";

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "A new or empty folder. Default: NAME.")
  private @Nullable Path dir;

  @Activate
  public NewCommand(BundleContext context, @Reference Inventory inventory) {
    this.inventory = inventory;
    this.release = context.getBundle().getVersion().toString();
  }

  @Override
  public int run(Terminal terminal) {
    String kind = Names.resolve("sort of module", sort, Project.KINDS);
    String id = freeId();
    Path folder = (dir == null ? Path.of(id) : dir).toAbsolutePath().normalize();
    Path installation = Path.of(System.getProperty("salient.install", "."));
    Project project = new Project(kind, id, release, installation, inventory.deployFolder());
    List<String> files;
    try {
      checkEmpty(folder);
      files = project.write(folder);
    } catch (IOException failure) {
      throw new BadInputException(
          "Cannot write the project in " + folder + ": " + failure, failure);
    }
    terminal.result(
        Data.map("id", id, "kind", kind, "dir", folder.toString(), "files", files),
        () -> {
          terminal.line("Wrote " + id + " in " + folder + ". There, run:");
          project.firstCommands().forEach(command -> terminal.line("  " + command));
          terminal.line("README.md says how to go on.");
        });
    return DONE;
  }

  private String freeId() {
    Data descriptor = Data.map("id", Names.fold(name), "kind", "rule", "version", "0");
    String id = ModuleDescriptor.parse(descriptor).id();
    for (Inventory.Entry entry : inventory.entries()) {
      if (entry.id().equals(id) && entry.source().equals("release")) {
        throw new BadInputException("Salient has a module '" + id + "'. Choose another name.");
      }
    }
    return id;
  }

  /** A fresh clone counts as empty. */
  private static void checkEmpty(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.list(folder)) {
        if (files.anyMatch(file -> !file.endsWith(".git"))) {
          throw new BadInputException(folder + " is not empty. Name another folder with --dir.");
        }
      }
    } else if (Files.exists(folder)) {
      throw new BadInputException(folder + " is a file. Name a folder with --dir.");
    }
  }
}
