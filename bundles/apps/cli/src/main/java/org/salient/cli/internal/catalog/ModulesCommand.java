package org.salient.cli.internal.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.ModuleCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.Setting;
import org.salient.modules.Inventory;
import org.salient.modules.Inventory.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=modules")
@Command(description = "Lists the rules, AIs and content that are installed.")
public final class ModulesCommand implements Subcommand {
  private final Inventory inventory;
  private final ModuleCatalog catalog;

  @Parameters(arity = "0..1", paramLabel = "ID", description = "Explain one, with its settings.")
  private @Nullable String typed;

  @Activate
  public ModulesCommand(@Reference Inventory inventory, @Reference ModuleCatalog catalog) {
    this.inventory = inventory;
    this.catalog = catalog;
  }

  @Override
  public int run(Terminal terminal) {
    List<Entry> entries = new ArrayList<>(inventory.entries());
    Runnable readable = () -> list(entries, terminal);
    if (typed != null) {
      String id = Names.resolve("module", typed, entries.stream().map(Entry::id).toList());
      entries.removeIf(entry -> !entry.id().equals(id));
      readable = () -> entries.forEach(entry -> explain(entry, terminal));
    }
    terminal.result(Data.of(entries.stream().map(this::json).toList()), readable);
    return DONE;
  }

  private Optional<ModuleDescriptor> descriptor(Entry entry) {
    return catalog.offered().stream()
        .filter(offer -> offer.id().equals(entry.id()) && offer.hash().equals(entry.hash()))
        .map(Offer::descriptor)
        .findFirst();
  }

  private Map<String, Setting> settings(Entry entry) {
    return descriptor(entry).map(ModuleDescriptor::settings).orElse(Map.of());
  }

  private Data json(Entry entry) {
    Data defaults =
        descriptor(entry).map(it -> it.resolveSettings(Data.EMPTY_MAP)).orElse(Data.EMPTY_MAP);
    return Data.map("id", entry.id(), "kind", entry.kind(), "version", entry.version())
        .with("bundle", entry.bundle())
        .with("state", entry.state().id())
        .with("title", entry.title())
        .with("base", entry.base())
        .with("source", entry.source())
        .with("hash", entry.hash())
        .with("note", entry.note())
        .with("settings", defaults);
  }

  private void list(List<Entry> entries, Terminal terminal) {
    terminal.table(
        List.of("Module", "Kind", "Version", "State", "From", "Title"),
        entries.stream()
            .sorted(Comparator.comparing(ModulesCommand::kind).reversed())
            .map(it -> List.of(it.id(), kind(it), it.version(), state(it), it.source(), it.title()))
            .toList());
    terminal.line("");
    for (Entry entry : entries) {
      if (!entry.note().isEmpty()) {
        terminal.line(entry.id() + ": " + entry.note());
      }
    }
    terminal.line("'salient modules ID' explains one. Add more to " + inventory.deployFolder());
  }

  private static String kind(Entry entry) {
    return entry.base() && !entry.kind().equals(ModuleDescriptor.AI) ? "base" : entry.kind();
  }

  private static String state(Entry entry) {
    return entry.state().id();
  }

  private void explain(Entry entry, Terminal terminal) {
    terminal.line(
        "%s (%s %s %s), %s"
            .formatted(entry.title(), kind(entry), entry.id(), entry.version(), state(entry)));
    terminal.line("From " + entry.source() + ", SHA-256 " + entry.hash());
    terminal.paragraph("", entry.note());
    descriptor(entry)
        .ifPresent(
            descriptor -> {
              terminal.line("");
              descriptor.help().lines().forEach(line -> terminal.paragraph("", line));
              terminal.paragraph("Needs: ", String.join(", ", descriptor.requires()));
              terminal.paragraph("Conflicts with: ", String.join(", ", descriptor.conflicts()));
              terminal.paragraph("Supersedes: ", String.join(", ", descriptor.supersedes()));
            });
    settings(entry)
        .forEach(
            (key, setting) -> {
              terminal.line("");
              terminal.line("--set %s.%s=%s".formatted(entry.id(), key, values(setting)));
              terminal.paragraph(
                  "    ",
                  "%s. Default: %s. %s"
                      .formatted(setting.title(), setting.defaultValue().asText(), setting.help()));
            });
  }

  private static String values(Setting setting) {
    boolean bounded = setting.min() > Integer.MIN_VALUE && setting.max() < Integer.MAX_VALUE;
    return switch (setting.type()) {
      case "boolean" -> "true|false";
      case "choice" -> String.join("|", setting.choices());
      case "integer" -> bounded ? setting.min() + ".." + setting.max() : "NUMBER";
      default -> "TEXT";
    };
  }
}
