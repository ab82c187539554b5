package org.salient.kernel.internal.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.Event;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.PendingChange;
import org.salient.host.RefusedException;
import org.salient.kernel.internal.journal.Books;
import org.salient.kernel.internal.rules.Binding;
import org.salient.kernel.internal.rules.ModuleFault;
import org.salient.kernel.internal.rules.Node;
import org.salient.kernel.internal.rules.Rulebook;
import org.salient.kernel.internal.rules.RuledState;
import org.salient.kernel.internal.sequence.Run;
import org.salient.kernel.internal.state.Position;
import org.salient.kernel.internal.state.Store;

/** Takes requests to switch rules, and carries each out at its module's next safe step. */
final class Switchboard {
  private final RuledState state;
  private final Store store;
  private final Position position;
  private final Books books;
  private final Lineup lineup;
  private final Layers layers;

  Switchboard(RuledState state, Store store, Books books, Lineup lineup, Layers layers) {
    this.state = state;
    this.store = store;
    this.position = new Position(store);
    this.books = books;
    this.lineup = lineup;
    this.layers = layers;
  }

  List<Request> requests() {
    return Request.inOrder(books.requests());
  }

  /** The rules that will be on once the changes that are due by a turn have been made. */
  Map<String, Books.Rule> rulesBy(int turn) {
    Map<String, Books.Rule> rules = books.rules();
    for (Request request : requests()) {
      rules = request.turn() <= turn ? request.applyTo(rules) : rules;
    }
    return rules;
  }

  /** Throws if a request could not be carried out after those that are waiting. */
  void check(Request request) {
    if (!request.on() && state.binding().scenario().needs(request.module())) {
      throw new BadInputException("The scenario needs '" + request.module() + "'.");
    }
    Map<String, Books.Rule> rules = request.applyTo(rulesBy(request.turn()));
    if (rules.values().stream().allMatch(rule -> lineup.offer(rule.pin()).isPresent())) {
      lineup.trial(rules.values());
    }
  }

  void add(Request request) {
    check(request);
    List<Data> requests = new ArrayList<>(books.requests());
    requests.add(request.with("id", books.nextRequestId()).data());
    books.setRequests(requests);
  }

  Request find(String id) {
    return requests().stream()
        .filter(request -> request.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new RefusedException("That rule change is no longer waiting."));
  }

  void consent(String id, String person, boolean agrees, Run run) {
    Request request = find(id);
    if (agrees) {
      List<Data> requests = new ArrayList<>(books.requests());
      requests.set(requests.indexOf(request.data()), request.consentedBy(person).data());
      books.setRequests(requests);
    } else {
      refuse(request, person + " called it off.", run);
    }
  }

  /** Carries out the agreed changes that cannot wait. The caller binds the rules afresh. */
  boolean applyUrgent(Run run) {
    List<Request> urgent = requests().stream().filter(it -> it.isUrgent() && isAgreed(it)).toList();
    for (Request request : urgent) {
      remove(request);
      books.setRule(request.module(), request.rule());
      run.log(announcement(request, false));
    }
    return !urgent.isEmpty();
  }

  /** Takes a module out at once. The caller binds the rules afresh. */
  void drop(String module, Run run) {
    requests().stream().filter(request -> request.module().equals(module)).forEach(this::remove);
    if (books.rules().containsKey(module)) {
      takeOut(module, "The rule '" + module + "' is dropped. Its data is kept.", run);
    }
  }

  /** Makes the first change that is due at this point of the sequence, if there is one. */
  boolean safePoint(String path, boolean turnStart, Run run) {
    if (books.requests().isEmpty() || position.steps().stream().anyMatch(Rulebook::isWinding)) {
      return false;
    }
    List<String> passedOver = new ArrayList<>();
    for (Request request : requests()) {
      if (!passedOver.contains(request.module()) && isDue(request, path, turnStart)) {
        Optional<String> failure = attempt(request, run);
        // While an earlier change is waiting, it may yet clear the way for this one.
        if (failure.isEmpty() || passedOver.isEmpty()) {
          failure.ifPresent(why -> refuse(request, why, run));
          return true;
        }
      }
      passedOver.add(request.module());
    }
    return false;
  }

  void woundDown(String module, Run run) {
    Books.Rule rule = books.rules().get(module);
    if (rule != null) {
      takeOut(module, title(rule) + " is switched off.", run);
      state.bind(lineup.bind());
    }
  }

  private boolean isAgreed(Request request) {
    return request.awaiting(books.people()).isEmpty();
  }

  private boolean isDue(Request request, String path, boolean turnStart) {
    List<String> safe = safeSteps(request);
    boolean here =
        safe.isEmpty() ? turnStart : safe.contains(path) || safe.contains(ModuleDescriptor.ANY);
    return here
        && request.turn() <= position.turn()
        && isAgreed(request)
        && !isInUse(request.module());
  }

  private List<String> safeSteps(Request request) {
    return lineup
        .offer(request.pin())
        .map(offer -> offer.descriptor().switchAt())
        .orElse(List.of());
  }

  /** Whether one of the module's own steps is under way. */
  private boolean isInUse(String module) {
    return position.steps().stream()
        .flatMap(path -> state.rulebook().steps().find(path).stream())
        .anyMatch(node -> node.module().equals(module) && !node.countsTurns());
  }

  /** Makes a change, or else changes nothing and says why. */
  private Optional<String> attempt(Request request, Run run) {
    Binding before = state.binding();
    int stateMark = state.mark();
    int booksMark = books.mark();
    try {
      remove(request);
      if (request.on()) {
        switchOn(request, run);
      } else {
        lineup.trial(request.applyTo(books.rules()).values());
        position.push(Rulebook.windDownPath(request.module()), Data.NULL);
      }
      return Optional.empty();
    } catch (BadInputException | ModuleFault failure) {
      state.bind(before);
      state.rollback(stateMark);
      books.rollback(booksMark);
      return Optional.of(String.valueOf(failure.getMessage()));
    }
  }

  private void switchOn(Request request, Run run) {
    boolean isNew = !books.rules().containsKey(request.module());
    books.setRule(request.module(), request.rule());
    state.bind(lineup.bind());
    Migrations.run(state, store);
    run.log(announcement(request, isNew));
    if (isNew) {
      position.push(Rulebook.windUpPath(request.module()), Data.NULL);
    }
  }

  private Event announcement(Request request, boolean isNew) {
    String title = title(request.rule());
    Event event =
        isNew
            ? Event.of("rule-on", title + " is switched on.")
            : Event.of(
                "rule-changed",
                "%s is now version %s, with the settings %s."
                    .formatted(title, request.pin().version(), request.rule().settings()));
    return about(request.module(), event);
  }

  private void takeOut(String module, String text, Run run) {
    books.setRule(module, null);
    layers.retire(module);
    run.log(about(module, Event.of("rule-off", text)));
  }

  private static Event about(String module, Event event) {
    return event.headline(module, module).with("rule", module);
  }

  private void refuse(Request request, String why, Run run) {
    remove(request);
    String text = "The change to '" + request.module() + "' is not made. " + why;
    run.log(Event.of("rule-refused", text).with("rule", request.module()));
  }

  private void remove(Request request) {
    books.setRequests(books.requests().stream().filter(it -> !it.equals(request.data())).toList());
  }

  private String title(Books.Rule rule) {
    return lineup
        .offer(rule.pin())
        .map(Offer::descriptor)
        .map(ModuleDescriptor::title)
        .orElse(rule.pin().id());
  }

  PendingChange describe(Request request) {
    List<String> safe = safeSteps(request);
    String when =
        ModuleDescriptor.whenSwitched(
            request.isUrgent() ? List.of(ModuleDescriptor.ANY) : safe, this::stepTitle);
    if (request.turn() > position.turn()) {
      when =
          safe.isEmpty() ? "at the start of turn " + request.turn() : "in turn " + request.turn();
    }
    return new PendingChange(
        request.id(), request.toChange(), request.pin(), request.awaiting(books.people()), when);
  }

  private String stepTitle(String path) {
    return state.rulebook().steps().find(path).map(Node::title).orElse(path);
  }
}
