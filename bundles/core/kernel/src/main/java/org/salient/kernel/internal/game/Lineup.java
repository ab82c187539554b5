package org.salient.kernel.internal.game;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.host.ModuleCatalog;
import org.salient.host.Offer;
import org.salient.host.Pin;
import org.salient.kernel.internal.journal.Books;
import org.salient.kernel.internal.rules.Binding;
import org.salient.kernel.internal.rules.Member;
import org.salient.kernel.internal.rules.ModuleOrder;
import org.salient.kernel.internal.rules.Rulebook;

/** Finds the modules that a game's books call for, and makes its rules from them. */
final class Lineup {
  private final Leases leases;
  private final Books books;
  private final Layers layers;

  Lineup(Leases leases, Books books, Layers layers) {
    this.leases = leases;
    this.books = books;
    this.layers = layers;
  }

  /** The base modules of the running release, by id. */
  static List<Pin> release(List<Offer> offered) {
    return offered.stream()
        .filter(Offer::base)
        .map(Offer::pin)
        .sorted(Comparator.comparing(Pin::id))
        .toList();
  }

  List<Pin> release() {
    return release(leases.offered());
  }

  Optional<Offer> offer(Pin pin) {
    return leases.get(pin).offer();
  }

  /** The builds that the game needs, now or for a pending change, and that are not to be had. */
  List<Pin> missing() {
    List<String> baseIds = release().stream().map(Pin::id).toList();
    return Stream.concat(
            books.base().stream().filter(pin -> !baseIds.contains(pin.id())),
            needed().stream().filter(pin -> offer(pin).isEmpty()))
        .distinct()
        .toList();
  }

  /** Lets go of the builds that the game no longer needs. */
  void releaseUnneeded() {
    leases.retain(needed());
  }

  private List<Pin> needed() {
    List<Pin> pins = new ArrayList<>(release());
    books.rules().values().forEach(rule -> pins.add(rule.pin()));
    books.requests().forEach(request -> pins.add(new Request(request).pin()));
    return pins;
  }

  /** Moves the game to the running release. */
  void adoptRelease() {
    List<Pin> release = release();
    books.setBase(Data.of(release.stream().map(Pin::toData).toList()));
    layers.addBase(ModuleOrder.of(baseMembers()).stream().map(Member::offer).toList());
  }

  /** The rules as the books have them. Their content goes into the record. */
  Binding bind() {
    Binding binding = trial(books.rules().values());
    layers.setRules(optional(binding.rulebook().members()));
    return binding;
  }

  /**
   * The rules if just these optional modules were on. Nothing is changed.
   *
   * @throws BadInputException if they do not fit together
   */
  Binding trial(Collection<Books.Rule> rules) {
    List<Member> members = baseMembers();
    rules.forEach(rule -> members.add(member(rule.pin(), Optional.of(rule.settings()))));
    List<Member> ordered = ModuleOrder.of(members);
    Content content = layers.with(optional(ordered));
    return layers.bind(new Rulebook(ordered, content), content);
  }

  private List<Member> baseMembers() {
    return new ArrayList<>(release().stream().map(pin -> member(pin, Optional.empty())).toList());
  }

  private Member member(Pin pin, Optional<Data> settings) {
    // The code comes first: if its bundle stops in between, the offer is found missing.
    ModuleCatalog.Lease lease = leases.get(pin);
    var code = lease.module();
    Offer offer =
        lease
            .offer()
            .orElseThrow(() -> new BadInputException("The module " + pin + " is not to be had."));
    return new Member(
        offer, code, settings.orElseGet(() -> offer.descriptor().resolveSettings(Data.EMPTY_MAP)));
  }

  private static List<Offer> optional(List<Member> members) {
    return members.stream().map(Member::offer).filter(offer -> !offer.base()).toList();
  }
}
