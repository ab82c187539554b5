package org.salient.cli.internal.catalog;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.cli.InstalledContent;
import org.salient.host.Documents;
import org.salient.host.ModuleCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;

/** Lays the offered modules' documents over each other, without parsing any that is not read. */
@Component
public final class CatalogContent implements InstalledContent {
  private final ModuleCatalog catalog;

  @Activate
  public CatalogContent(@Reference ModuleCatalog catalog) {
    this.catalog = catalog;
  }

  @Override
  public Content get() {
    return new Layers(
        catalog.offered().stream()
            .filter(it -> it.base() || it.descriptor().kind().equals(ModuleDescriptor.CONTENT))
            .sorted(Comparator.comparing((Offer it) -> !it.base()).thenComparing(Offer::id))
            .map(Offer::documents)
            .toList());
  }

  /** It lives for one command, so it caches nothing. */
  private record Layers(List<Documents> layers) implements Content {
    @Override
    public Data find(String name) {
      return layers.stream()
          .filter(layer -> layer.names().contains(name))
          .map(layer -> layer.get(name))
          .filter(document -> !document.isNull())
          .reduce(Data.NULL, Data::merge);
    }

    @Override
    public List<String> names(String prefix) {
      return layers.stream()
          .flatMap(layer -> layer.names().stream())
          .filter(name -> name.startsWith(prefix))
          .distinct()
          .sorted()
          .toList();
    }

    @Override
    public <T> T read(Function<Content, T> reader) {
      return reader.apply(this);
    }
  }
}
