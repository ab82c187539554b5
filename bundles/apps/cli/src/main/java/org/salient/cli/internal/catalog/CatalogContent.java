package org.salient.cli.internal.catalog;

import java.util.Comparator;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Content;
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
    return Documents.overlay(
        catalog.offered().stream()
            .filter(it -> it.base() || it.descriptor().kind().equals(ModuleDescriptor.CONTENT))
            .sorted(Comparator.comparing((Offer it) -> !it.base()).thenComparing(Offer::id))
            .map(Offer::documents)
            .toList());
  }
}
