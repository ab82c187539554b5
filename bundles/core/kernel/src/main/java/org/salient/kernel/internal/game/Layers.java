package org.salient.kernel.internal.game;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.host.Documents;
import org.salient.host.GameRecord;
import org.salient.host.Offer;
import org.salient.host.Scenario;
import org.salient.kernel.internal.content.LayeredContent;
import org.salient.kernel.internal.content.LayeredContent.Layer;
import org.salient.kernel.internal.journal.Books;
import org.salient.kernel.internal.rules.Binding;
import org.salient.kernel.internal.rules.Rulebook;

/**
 * Which content a game uses. Each layer is copied into the record when the game first gets it, so
 * the game keeps its map and counters whatever becomes of the module. From the bottom up, the
 * layers are the base game's, those that rules have left behind, and those of the rules that are
 * on.
 */
final class Layers {
  private static final String BASE = "base";
  private static final String KEPT = "kept";
  private static final String RULES = "rules";
  private static final int KEY_DIGITS = 16;

  private final Services services;
  private final GameRecord record;
  private final Books books;

  Layers(Services services, GameRecord record, Books books) {
    this.services = services;
    this.record = record;
    this.books = books;
  }

  /** Adds a release's content. It goes underneath, so that it only fills an older game's gaps. */
  void addBase(List<Offer> base) {
    List<Data> layers = new ArrayList<>(save(base));
    layers.removeAll(books.layers(BASE));
    layers.addAll(books.layers(BASE));
    books.setLayers(BASE, layers);
  }

  /** Notes the optional modules that are now on, in their order. */
  void setRules(List<Offer> rules) {
    books.setLayers(RULES, save(rules));
    books.setLayers(KEPT, without(KEPT, rules.stream().map(Offer::id).toList()));
  }

  /** Takes a module's content out of the game, apart from the documents that it leaves behind. */
  void retire(String module) {
    List<Data> kept = new ArrayList<>(books.layers(KEPT));
    books.layers(RULES).stream()
        .filter(layer -> layer.get("module").asText().equals(module) && layer.has("keeps"))
        .forEach(kept::add);
    books.setLayers(KEPT, kept);
    books.setLayers(RULES, without(RULES, List.of(module)));
  }

  /** The game's content if just these optional modules were on. */
  Content with(List<Offer> rules) {
    List<Layer> layers = beneath(rules.stream().map(Offer::id).toList());
    rules.forEach(offer -> layers.add(whole(offer.documents())));
    return new LayeredContent(layers, services.readings());
  }

  /** The game's content and scenario from the record alone, with no rules. */
  Binding withoutRules() {
    List<Layer> layers = beneath(List.of());
    books.layers(RULES).forEach(layer -> layers.add(whole(documents(layer))));
    return bind(Rulebook.NONE, new LayeredContent(layers, services.readings()));
  }

  /** Tells one arrangement of layers from another. */
  List<List<Data>> arrangement() {
    return Stream.of(BASE, KEPT, RULES).map(books::layers).toList();
  }

  Binding bind(Rulebook rulebook, Content content) {
    String id = books.header().get("scenario").asText();
    String module = books.header().get("module").asText();
    return new Binding(rulebook, content, Scenario.read(id, module, content::find));
  }

  private List<Layer> beneath(List<String> modulesOn) {
    List<Layer> layers = new ArrayList<>();
    books.layers(BASE).forEach(layer -> layers.add(whole(documents(layer))));
    for (Data layer : without(KEPT, modulesOn)) {
      Documents documents = documents(layer);
      Set<String> names = new HashSet<>(layer.get("keeps").asTexts());
      names.retainAll(documents.names());
      layers.add(new Layer(documents, names));
    }
    return layers;
  }

  private List<Data> without(String sort, Collection<String> modules) {
    return books.layers(sort).stream()
        .filter(layer -> !modules.contains(layer.get("module").asText()))
        .toList();
  }

  private List<Data> save(List<Offer> offers) {
    List<Data> layers = new ArrayList<>();
    for (Offer offer : offers) {
      if (!offer.documents().names().isEmpty()) {
        if (!record.layers().contains(key(offer))) {
          record.putLayer(key(offer), offer.documents());
        }
        List<String> keeps = offer.descriptor().keeps();
        layers.add(
            Data.map(
                "module", offer.id(), "key", key(offer), "keeps", keeps.isEmpty() ? null : keeps));
      }
    }
    return layers;
  }

  /** The same build's installed documents come first, as they may be parsed already. */
  private Documents documents(Data layer) {
    String key = layer.get("key").asText();
    return services.catalog().offered().stream()
        .filter(offer -> key(offer).equals(key))
        .map(Offer::documents)
        .findFirst()
        .or(() -> record.layer(key))
        .orElseThrow(() -> new BadInputException("The save lacks its content '" + key + "'."));
  }

  private static Layer whole(Documents documents) {
    return new Layer(documents, documents.names());
  }

  private static String key(Offer offer) {
    return offer.id() + "-" + offer.hash().substring(0, KEY_DIGITS);
  }
}
