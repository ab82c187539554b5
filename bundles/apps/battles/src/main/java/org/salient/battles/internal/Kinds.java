package org.salient.battles.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.Documents;
import org.salient.host.ModuleCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.Pin;
import org.salient.tactics.Battle;
import org.salient.tactics.BattleKind;
import org.salient.tactics.Run;

/** The rules that offer a kind of battle, kept running until this is closed. */
final class Kinds implements AutoCloseable {
  private static final String EXAMPLES = "battles/";

  private final List<ModuleCatalog.Lease> leases = new ArrayList<>();
  private final Map<String, BattleKind> kinds = new TreeMap<>();
  private final Content content;

  /**
   * Finds the kinds as they are installed now.
   *
   * @param pinned builds to use rather than the offered ones, where they are to be had
   */
  Kinds(ModuleCatalog catalog, List<Pin> pinned) {
    List<Offer> offered =
        catalog.offered().stream()
            .sorted(Comparator.comparing((Offer it) -> !it.base()).thenComparing(Offer::id))
            .toList();
    List<Documents> layers = new ArrayList<>();
    offered.stream().filter(Offer::base).forEach(offer -> layers.add(offer.documents()));
    Stream<Pin> rules =
        offered.stream().filter(it -> is(it, ModuleDescriptor.RULE)).map(Offer::pin);
    for (Pin pin : Stream.concat(pinned.stream(), rules).distinct().toList()) {
      ModuleCatalog.Lease lease = catalog.lease(pin);
      leases.add(lease);
      if (lease.module().orElse(null) instanceof BattleKind kind
          && kinds.putIfAbsent(kind.kind(), kind) == null) {
        lease.offer().ifPresent(offer -> layers.add(offer.documents()));
      }
    }
    offered.stream()
        .filter(it -> is(it, ModuleDescriptor.CONTENT))
        .forEach(offer -> layers.add(offer.documents()));
    content = Documents.overlay(layers);
  }

  private static boolean is(Offer offer, String kind) {
    return !offer.base() && offer.descriptor().kind().equals(kind);
  }

  /** The base game's documents, then those of the kinds' rules, then those of data modules. */
  Content content() {
    return content;
  }

  BattleKind of(Battle battle) {
    String kind = battle.toData().get("kind").asId("kind of battle", kinds.keySet());
    return Objects.requireNonNull(kinds.get(kind));
  }

  Run start(Battle battle) {
    return new Run(of(battle), battle, content);
  }

  List<String> examples() {
    return content.names(EXAMPLES).stream().map(name -> name.substring(EXAMPLES.length())).toList();
  }

  Data example(String name) {
    return content.get(EXAMPLES + Names.resolve("example battle", name, examples()));
  }

  /** Each example's {@code id}, {@code kind}, {@code title} and {@code about}. */
  List<Data> listing() {
    return examples().stream()
        .map(
            id ->
                Data.map(
                    "id", id,
                    "kind", example(id).get("kind").asText(""),
                    "title", example(id).get("title").asText(id),
                    "about", example(id).get("about").asText("").strip()))
        .toList();
  }

  @Override
  public void close() {
    leases.forEach(ModuleCatalog.Lease::close);
  }
}
