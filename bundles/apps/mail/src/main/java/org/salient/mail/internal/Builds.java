package org.salient.mail.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.host.Game;
import org.salient.host.ModuleCatalog;
import org.salient.host.Offer;
import org.salient.host.PendingChange;
import org.salient.host.Pin;
import org.salient.host.RuleInUse;

/** The code that a move was made with, which whoever checks it needs too. */
record Builds(ModuleCatalog catalog) {

  /** Tells this release's base game from any other. */
  String release() {
    return Keys.digest(
        catalog.offered().stream()
            .filter(Offer::base)
            .map(Offer::hash)
            .sorted()
            .collect(Collectors.joining()));
  }

  /** The rules that are on or asked for, and the AIs that answered in a move. */
  List<Data> usedBy(Game game, Parcel move) {
    Set<String> ais =
        move.entries().stream()
            .map(entry -> entry.get("input").get("ai").asText(""))
            .collect(Collectors.toSet());
    return Stream.of(
            game.rules().stream().map(RuleInUse::pin),
            game.pendingChanges().stream().map(PendingChange::pin),
            catalog.offered().stream().map(Offer::pin).filter(pin -> ais.contains(pin.id())))
        .flatMap(pins -> pins)
        .distinct()
        .sorted(Comparator.comparing(Pin::id))
        .map(Pin::toData)
        .toList();
  }

  void requireThoseOf(TurnFile file) {
    if (!file.text("release").equals(release())) {
      throw file.refusal(
          "was made with another release of Salient, so its moves cannot be checked here."
              + " Use the same release, or import it unchecked.");
    }
    List<String> missing =
        file.data().get("modules").asList().stream()
            .map(Pin::of)
            .filter(this::isMissing)
            .map(Pin::toString)
            .toList();
    if (!missing.isEmpty()) {
      throw file.refusal(
          "needs modules that are missing here: "
              + String.join(", ", missing)
              + ". Deploy them and import it again.");
    }
  }

  private boolean isMissing(Pin pin) {
    try (ModuleCatalog.Lease lease = catalog.lease(pin)) {
      return lease.offer().isEmpty();
    }
  }
}
