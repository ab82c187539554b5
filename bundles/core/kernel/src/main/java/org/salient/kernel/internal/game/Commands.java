package org.salient.kernel.internal.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.salient.api.ai.Level;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.api.decision.Answer;
import org.salient.host.Controller;
import org.salient.host.GameRecord;
import org.salient.host.Offer;
import org.salient.host.Pin;
import org.salient.host.RuleChange;
import org.salient.host.Scenario;
import org.salient.host.Setup;
import org.salient.kernel.internal.journal.Books;
import org.salient.kernel.internal.journal.Command;
import org.salient.kernel.internal.sequence.Question;
import org.salient.kernel.internal.state.Cell;
import org.salient.kernel.internal.state.Vault;

/** Turns what people type and AIs think into commands, in which nothing is left to look up. */
final class Commands {
  private Commands() {}

  /** Who plays each seat. A seat's own entry in the set-up outranks its side's. */
  static Map<String, Controller> seats(Setup setup, Scenario scenario, List<Offer> offered) {
    List<String> known =
        Stream.concat(
                scenario.seatIds().stream(), scenario.seats().stream().map(Scenario.Seat::side))
            .distinct()
            .toList();
    Map<String, Controller> named = new TreeMap<>();
    setup
        .seats()
        .forEach(
            (typed, controller) ->
                named.put(
                    Names.resolve("seat or side", typed, known),
                    AiPlayers.resolve(controller, offered)));
    Map<String, Controller> seats = new LinkedHashMap<>();
    for (Scenario.Seat seat : scenario.seats()) {
      Controller bySide = named.getOrDefault(seat.side(), Controller.DEFAULT_AI);
      seats.put(seat.id(), named.getOrDefault(seat.id(), bySide));
    }
    return seats;
  }

  static Command start(
      Setup setup,
      Scenario scenario,
      Map<String, Controller> seats,
      Vault vault,
      List<Offer> offered) {
    Map<String, Books.Rule> rules = rules(setup, scenario, offered);
    Map<String, Data> controllers = new LinkedHashMap<>();
    seats.forEach((seat, controller) -> controllers.put(seat, controller.toData()));
    Data header =
        Data.map(
            "scenario", scenario.id(),
            "module", scenario.module(),
            "seed", setup.seed(),
            "locked", setup.locked(),
            "sharedDice", setup.sharedDice() ? true : null,
            "commitment", vault.commitment());
    return Command.of(
        Command.Type.START,
        Data.map(
            "format",
            GameRecord.FORMAT,
            "header",
            header,
            "base",
            Lineup.release(offered).stream().map(Pin::toData).toList(),
            "rules",
            rules.values().stream().map(Books.Rule::toData).toList(),
            "seats",
            controllers,
            "schedule",
            schedule(setup, rules, offered)));
  }

  /** The rules that are named, and those that the scenario cannot do without. */
  private static Map<String, Books.Rule> rules(
      Setup setup, Scenario scenario, List<Offer> offered) {
    List<String> modules = offered.stream().filter(it -> !it.isAi()).map(Offer::id).toList();
    scenario.document().get("requires").asItems().forEach(it -> it.asId("rule", modules));
    List<RuleChange> wanted = new ArrayList<>();
    Stream.concat(Stream.of(scenario.module()), scenario.requires().stream())
        .filter(id -> offered.stream().noneMatch(offer -> offer.base() && offer.id().equals(id)))
        .forEach(id -> wanted.add(RuleChange.on(id)));
    new TreeMap<>(Packs.rules(setup, offered))
        .forEach((id, settings) -> wanted.add(RuleChange.on(id).with(settings)));
    Map<String, Books.Rule> rules = new TreeMap<>();
    for (RuleChange change : wanted) {
      rules = Request.resolve(change, Map.of(), offered).applyTo(rules);
    }
    return rules;
  }

  private static List<Data> schedule(
      Setup setup, Map<String, Books.Rule> first, List<Offer> offered) {
    List<Data> requests = new ArrayList<>();
    Map<String, Books.Rule> rules = first;
    for (RuleChange change :
        setup.schedule().stream().sorted(Comparator.comparing(RuleChange::turn)).toList()) {
      Request request = Request.resolve(change, rules, offered).with("agreed", true);
      rules = request.applyTo(rules);
      requests.add(request.data());
    }
    return requests;
  }

  /** The second person to join a game of AIs brings new dice, since the seed gives the old away. */
  static Command assign(Session session, String seat, Controller controller) {
    Data arguments = Data.map("seat", seat, "controller", controller.toData());
    if (!session.needsNewDice(controller)) {
      return Command.of(Command.Type.ASSIGN, arguments);
    }
    Vault fresh = Vault.random();
    Cell key = Cell.of(fresh.seal(List.of(), Data.of(fresh.secret()), "dice"));
    return new Command(Command.Type.ASSIGN, arguments, key, Data.NULL);
  }

  static Command dice(Optional<String> key) {
    Cell cell = key.map(text -> Cell.of(Data.of(text))).orElse(Cell.EMPTY);
    return new Command(Command.Type.DICE, Data.EMPTY_MAP, cell, Data.NULL);
  }

  static Command answer(Session session, Question question, Answer answer) {
    String seat = question.decision().seat();
    Cell cell =
        question.decision().isSecret()
            ? Cell.of(session.vault().seal(List.of(seat), answer.data(), session.idOf(question)))
            : Cell.of(answer.data());
    return new Command(
        Command.Type.ANSWER,
        Data.map("seat", seat, "kind", question.decision().kind()),
        cell,
        Data.NULL);
  }

  static Command answer(
      Session session, Question question, AiPlayers.Player player, AiPlayers.Thought thought) {
    Pin ai = player.pin();
    Command plain = answer(session, question, thought.answer());
    boolean known =
        session.books.aiBuild(question.decision().seat()).filter(ai::equals).isPresent();
    Data arguments =
        plain
            .arguments()
            .with("ai", ai.id())
            .with("level", player.level() == Level.HARD ? null : player.level().id())
            .with("build", known ? null : ai.toData())
            .with("fallback", thought.failure().isEmpty() ? null : thought.failure())
            .with("setAside", thought.hung() ? true : null);
    return new Command(plain.type(), arguments, plain.answer(), thought.memo());
  }
}
