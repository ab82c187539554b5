package org.salient.server.internal.json;

import static org.salient.server.internal.json.Values.ifAny;
import static org.salient.server.internal.json.Values.list;
import static org.salient.server.internal.json.Values.unless;

import java.util.Comparator;
import java.util.List;
import org.salient.api.data.Data;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.Scenario;
import org.salient.host.Setting;

/** What is installed. */
public final class CatalogJson {
  private CatalogJson() {}

  public static Data catalog(List<Scenario> scenarios, List<Offer> offers, List<String> faults) {
    List<Offer> sorted = offers.stream().sorted(Comparator.comparing(Offer::id)).toList();
    return Data.map(
        "scenarios", list(scenarios, CatalogJson::scenario),
        "modules", list(sorted, CatalogJson::module),
        "faults", faults);
  }

  private static Data scenario(Scenario scenario) {
    return Data.map(
        "id", scenario.id(),
        "module", scenario.module(),
        "title", scenario.title(),
        "description", scenario.description(),
        "seats", list(scenario.seats(), CatalogJson::seat),
        "requires", scenario.requires());
  }

  static Data seat(Scenario.Seat seat) {
    return Data.map("id", seat.id(), "title", seat.title(), "side", seat.side());
  }

  static Data module(Offer offer) {
    ModuleDescriptor module = offer.descriptor();
    return Data.map(
        "id", module.id(),
        "kind", module.kind(),
        "version", module.version(),
        "hash", offer.hash(),
        "bundle", offer.bundle(),
        "title", module.title(),
        "help", module.help(),
        "base", offer.base(),
        "requires", module.requires(),
        "conflicts", module.conflicts(),
        "supersedes", module.supersedes(),
        "settings", list(module.settings().entrySet(), it -> setting(it.getKey(), it.getValue())),
        "seats", module.seats());
  }

  private static Data setting(String key, Setting setting) {
    return Data.map(
        "key", key,
        "type", setting.type(),
        "default", setting.defaultValue(),
        "title", setting.title(),
        "help", setting.help(),
        "min", unless(Integer.MIN_VALUE, setting.min()),
        "max", unless(Integer.MAX_VALUE, setting.max()),
        "choices", ifAny(setting.choices()));
  }
}
