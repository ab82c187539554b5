package org.salient.orders;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.salient.air.internal.AirModule;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.ai.Ai;
import org.salient.api.data.Data;
import org.salient.baseline.internal.RandomAi;
import org.salient.economy.internal.EconomyModule;
import org.salient.forces.internal.ForcesModule;
import org.salient.host.Controller;
import org.salient.host.Dice;
import org.salient.host.Documents;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.MemoryCatalog;
import org.salient.host.MemoryRecord;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.Setup;
import org.salient.land.internal.LandModule;
import org.salient.naval.internal.NavalModule;
import org.salient.politics.internal.PoliticsModule;
import org.salient.sequence.internal.SequenceModule;
import org.salient.storage.ContentFiles;
import org.salient.storage.DataFiles;
import org.salient.world.internal.WorldModule;

/** Games between two people under the real rules. The default AI answers at random. */
final class Wars {
  private static final String DESCRIPTOR = "module.yaml";
  private static final MemoryCatalog CATALOG = catalog();
  private static final Engine ENGINE = CATALOG.engine();

  private Wars() {}

  private record Drill(String id, Consumer<Registrar> registration) implements GameModule {
    @Override
    public void register(Registrar registrar) {
      registration.accept(registrar);
    }
  }

  static Game start(String scenario, long seed) {
    return start(Setup.of(scenario, seed));
  }

  /** The small scenario of this folder, with a rule that the test writes out. */
  static Game outpost(Consumer<Registrar> rule) {
    Drill drill = new Drill("drill-" + CATALOG.offered().size(), rule);
    add(Data.map("id", drill.id(), "kind", "rule"), Documents.of(Map.of()), Optional.of(drill));
    return start(Setup.of("outpost", 1).withRules(Map.of(drill.id(), Data.EMPTY_MAP)));
  }

  private static Game start(Setup setup) {
    Map<String, Controller> people =
        Map.of("axis", Controller.person("Ann"), "allies", Controller.person("Bob"));
    return ENGINE.start(setup.withSeats(people), new MemoryRecord(), Dice.fromSeed(setup.seed()));
  }

  static StandingOrders orders(String yaml) {
    return StandingOrders.of(DataFiles.parse("orders.yaml", yaml.getBytes(StandardCharsets.UTF_8)));
  }

  private static void add(Data keys, Documents documents, Optional<?> code) {
    CATALOG.add(offer(keys, documents), code);
  }

  private static Offer offer(Data keys, Documents documents) {
    ModuleDescriptor module = ModuleDescriptor.parse(keys.with("version", "1"));
    String hash = "%016x".formatted(keys.stableHash());
    return new Offer(module, hash, module.id(), module.base(), documents);
  }

  private static MemoryCatalog catalog() {
    List<GameModule> rules =
        List.of(
            new WorldModule(),
            new ForcesModule(),
            new SequenceModule(),
            new LandModule(),
            new NavalModule(),
            new AirModule(),
            new EconomyModule(),
            new PoliticsModule());
    MemoryCatalog catalog = new MemoryCatalog();
    ClassLoader loader = Wars.class.getClassLoader();
    try {
      List<Path> roots = new ArrayList<>(ContentFiles.roots(loader, DESCRIPTOR));
      List<URL> descriptors = Collections.list(loader.getResources(DESCRIPTOR));
      for (int i = 0; i < roots.size(); i++) {
        Data module = read(descriptors.get(i));
        if (module.kind() == Data.Kind.MAP && module.get("base").asBoolean(false)) {
          String id = module.get("id").asText();
          catalog.add(
              offer(module, ContentFiles.in(roots.get(i))),
              rules.stream().filter(it -> it.id().equals(id)).findAny());
        }
      }
      Documents own = Documents.of(read(Wars.class.getResource("/outpost.yaml")).asMap());
      catalog.add(
          offer(Data.map("id", "outpost", "kind", "content", "base", true), own), Optional.empty());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Ai random = new RandomAi();
    Data descriptor = Data.map("id", random.id(), "kind", "ai", "seats", "any");
    catalog.add(offer(descriptor, Documents.of(Map.of())), Optional.of(random));
    return catalog;
  }

  private static Data read(URL file) throws IOException {
    try (InputStream in = file.openStream()) {
      return DataFiles.read(DESCRIPTOR, in);
    }
  }
}
