package org.salient.cli.internal.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.ModPack;
import org.salient.host.ModuleCatalog;
import org.salient.storage.DataFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=pack check")
@Command(description = "Checks that you have every build that a mod pack locks.")
public final class PackCheckCommand implements Subcommand {
  private final ModuleCatalog catalog;

  @Parameters(paramLabel = "FILE", description = "The pack.")
  private Path file = Path.of("");

  @Activate
  public PackCheckCommand(@Reference ModuleCatalog catalog) {
    this.catalog = catalog;
  }

  @Override
  public int run(Terminal terminal) {
    ModPack pack = ModPack.parse(DataFiles.read(file));
    List<String> faults = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (ModPack.Entry entry : pack.modules()) {
      try {
        new ModPack(pack.name(), List.of(entry)).builds(catalog);
        lines.add("ok    " + entry.pin());
      } catch (BadInputException fault) {
        faults.add(fault.getMessage());
        lines.add("FAIL  " + fault.getMessage());
      }
    }
    Data result = pack.toData().with("passed", faults.isEmpty()).with("faults", faults);
    terminal.result(result, () -> lines.forEach(terminal::line));
    return faults.isEmpty() ? DONE : CHECK_FAILED;
  }
}
