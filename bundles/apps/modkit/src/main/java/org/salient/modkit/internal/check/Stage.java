package org.salient.modkit.internal.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.AiName;
import org.salient.host.Controller;
import org.salient.host.Documents;
import org.salient.host.Engine;
import org.salient.host.MemoryCatalog;
import org.salient.host.ModuleCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.Scenario;
import org.salient.host.Setup;
import org.salient.storage.DataFiles;

/** An engine with all that is installed, whose modules the suite can take out and put in. */
final class Stage {
  private static final List<String> GROUNDS = List.of(Plan.PROVING_GROUND, "eastern-ground");

  private final ModuleCatalog installed;
  private final MemoryCatalog catalog = new MemoryCatalog();
  private final Engine engine = catalog.engine();

  Stage(ModuleCatalog installed) {
    this.installed = installed;
    installed.offered().forEach(offer -> restore(offer.id()));
    Data descriptor = Data.map("id", Plan.PROVING_GROUND, "kind", "content", "version", "1");
    Map<String, Data> grounds = new HashMap<>();
    GROUNDS.forEach(id -> grounds.put(Scenario.FOLDER + id, ground(id)));
    put(
        new Offer(
            ModuleDescriptor.parse(descriptor), "0".repeat(64), "", false, Documents.of(grounds)));
  }

  Engine engine() {
    return engine;
  }

  List<Offer> offered() {
    return catalog.offered();
  }

  void put(Offer offer, Optional<?> code) {
    catalog.add(offer, code);
  }

  private void put(Offer data) {
    put(data, Optional.empty());
  }

  void remove(String id) {
    catalog.remove(id);
  }

  /** Puts back the installed build of a module, if there is one. */
  void restore(String id) {
    remove(id);
    for (Offer offer : installed.offered()) {
      if (offer.id().equals(id)) {
        try (ModuleCatalog.Lease lease = installed.lease(offer.pin())) {
          put(offer, lease.ai().isPresent() ? lease.ai() : lease.module());
        }
      }
    }
  }

  /** The scenarios that a module brings. */
  List<Scenario> scenariosOf(Offer module) {
    for (String fault : engine.faultyScenarios()) {
      for (String name : module.documents().names()) {
        if (name.startsWith(Scenario.FOLDER) && fault.contains(name + ".")) {
          throw new BadInputException(fault);
        }
      }
    }
    return engine.scenarios().stream().filter(it -> it.module().equals(module.id())).toList();
  }

  /** Refuses a scenario or an AI that nothing on the stage brings, whether sound or not. */
  void requireKnown(Data plan) {
    List<String> scenarios = new ArrayList<>();
    List<String> ais = new ArrayList<>(List.of(Controller.DEFAULT_AI.name()));
    for (Offer offer : catalog.offered()) {
      offer.documents().names().stream()
          .filter(name -> name.startsWith(Scenario.FOLDER))
          .forEach(name -> scenarios.add(name.substring(Scenario.FOLDER.length())));
      if (offer.descriptor().kind().equals(ModuleDescriptor.AI)) {
        ais.add(offer.id());
      }
    }
    plan.get("scenario").asTexts().forEach(id -> Names.resolve("scenario", id, scenarios));
    plan.get("ai").asTexts().forEach(ai -> Names.resolve("AI", AiName.parse(ai).id(), ais));
  }

  Scenario scenario(String id) {
    List<Scenario> all = engine.scenarios();
    return all.stream()
        .filter(it -> it.id().equals(id))
        .findAny()
        .orElseThrow(
            () ->
                BadInputException.unknown("scenario", id, all.stream().map(Scenario::id).toList()));
  }

  /** The plan's game, with no optional rule but those that the scenario needs. */
  Setup setup(Plan plan) {
    Map<String, Controller> seats = new LinkedHashMap<>();
    scenario(plan.scenario()).seats().forEach(it -> seats.put(it.side(), Controller.ai(plan.ai())));
    return Setup.of(plan.scenario(), plan.seed()).withSeats(seats);
  }

  /** The optional modules that must be on before this one can be. */
  Map<String, Data> requirements(Offer module) {
    Map<String, Data> rules = new LinkedHashMap<>();
    Function<String, Offer> find =
        id ->
            catalog.offered().stream()
                .filter(it -> it.id().equals(id))
                .findAny()
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "It needs the module '" + id + "', which is not installed."));
    gather(module, find, rules);
    rules.remove(module.id());
    return rules;
  }

  private static void gather(Offer module, Function<String, Offer> find, Map<String, Data> rules) {
    for (String id : module.descriptor().requires()) {
      Offer needed = find.apply(id);
      boolean optional = needed.isOptional();
      if (optional && rules.put(id, Data.EMPTY_MAP) == null) {
        gather(needed, find, rules);
      }
    }
  }

  private static Data ground(String id) {
    String name = id + ".yaml";
    try (InputStream in = Objects.requireNonNull(Stage.class.getResourceAsStream(name))) {
      return DataFiles.read(name, in);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
