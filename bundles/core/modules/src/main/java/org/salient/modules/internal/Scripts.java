package org.salient.modules.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.host.Documents;
import org.salient.host.ModuleDescriptor;
import org.salient.script.Interpreter;
import org.salient.script.Language;
import org.salient.script.Script;
import org.salient.storage.ContentFiles;

/** Checks the scripts in modules, and finds the code for a module that has only those. */
final class Scripts {
  private final Language language;
  private final List<Interpreter> interpreters = new CopyOnWriteArrayList<>();

  /** Looking names up reads the map, so it is done once for each module's documents. */
  private final Map<Documents, Lookup> lookups = Collections.synchronizedMap(new WeakHashMap<>());

  private volatile Supplier<List<Documents>> installed = List::of;

  /**
   * What came of looking up a module's names.
   *
   * @param world tells one set of installed content from another, without holding on to it
   */
  private record Lookup(Optional<String> fault, int world) {}

  Scripts(Language language) {
    this.language = language;
  }

  List<Interpreter> interpreters() {
    return interpreters;
  }

  /** Sets the documents that names are looked up in, the lowest first. */
  void lookIn(Supplier<List<Documents>> layers) {
    installed = layers;
  }

  static List<String> in(Documents documents) {
    return documents.names().stream()
        .filter(name -> ContentFiles.scriptName(name).isPresent())
        .toList();
  }

  /** What is wrong with a module's scripts, with the vocabularies that are installed now. */
  Optional<String> fault(Documents documents, List<ModuleDescriptor> modules) {
    try {
      Content own = Documents.overlay(List.of(documents));
      List<Script> scripts =
          in(documents).stream().map(name -> language.compile(own, name)).toList();
      if (scripts.isEmpty()) {
        return Optional.empty();
      }
      // A name that was unknown may come with content that is deployed later.
      Lookup last = lookups.get(documents);
      if (last == null || (last.fault.isPresent() && last.world != installed.get().hashCode())) {
        int world = installed.get().hashCode();
        last = new Lookup(wrongName(scripts, documents, modules), world);
        lookups.put(documents, last);
      }
      return last.fault;
    } catch (BadInputException fault) {
      return Optional.of(String.valueOf(fault.getMessage()));
    }
  }

  Optional<String> wrongName(List<Script> scripts, Documents own, List<ModuleDescriptor> modules) {
    List<String> settings =
        modules.stream().flatMap(it -> it.settings().keySet().stream()).toList();
    List<Documents> layers = new ArrayList<>(installed.get());
    layers.add(own);
    layers.add(
        Documents.of(
            modules.isEmpty() ? Map.of() : Map.of(Interpreter.SETTINGS, Data.of(settings))));
    Content content = Documents.overlay(layers);
    try {
      scripts.forEach(script -> script.checkNames(content));
      return Optional.empty();
    } catch (BadInputException fault) {
      return Optional.of(String.valueOf(fault.getMessage()));
    }
  }

  /** What stands in for a module's component. */
  <T> Optional<T> code(Class<T> type, ModuleDescriptor module, Documents documents) {
    Content own = Documents.overlay(List.of(documents));
    boolean ai = module.isAi();
    return interpreters.stream()
        .flatMap(each -> (ai ? each.ai() : each.module(module.id(), own)).stream())
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }
}
