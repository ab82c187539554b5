package org.salient.modules.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.host.Documents;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.modules.ScriptCheck;
import org.salient.script.Language;
import org.salient.script.Script;
import org.salient.storage.DataFiles;

/** Finds the module that a script belongs to, and checks it as a part of that. */
@Component
public final class DeployedScriptCheck implements ScriptCheck {
  private final Catalog catalog;
  private final Language language;
  private final Scripts scripts;

  @Activate
  public DeployedScriptCheck(
      @Reference Catalog catalog,
      @Reference Language language,
      @Reference ModuleServices services) {
    this.catalog = catalog;
    this.language = language;
    scripts = services.scripts();
  }

  @Override
  public Optional<String> fault(Path file, String dialect, String text) {
    try {
      List<Script> script = List.of(language.compile(dialect, file.toString(), text));
      for (Path root = file.toAbsolutePath().getParent(); root != null; root = root.getParent()) {
        Path descriptor = root.resolve(ModuleJar.DESCRIPTOR);
        if (file.toAbsolutePath().startsWith(root.resolve("content")) && Files.exists(descriptor)) {
          return scripts.wrongName(
              script,
              FolderModule.documents(root),
              ModuleDescriptor.parseAll(DataFiles.read(descriptor)));
        }
      }
      String id = LooseScripts.idOf(String.valueOf(file.getFileName()));
      Documents own =
          catalog.offered().stream()
              .filter(offer -> offer.id().equals(id))
              .map(Offer::documents)
              .findFirst()
              .orElse(Documents.of(Map.of()));
      return scripts.wrongName(script, own, List.of());
    } catch (BadInputException fault) {
      return Optional.of(String.valueOf(fault.getMessage()));
    }
  }
}
