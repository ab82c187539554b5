package org.salient.kernel.internal.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.salient.api.Event;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.host.Controller;
import org.salient.host.Dice;
import org.salient.host.Pin;
import org.salient.host.RefusedException;
import org.salient.host.Scenario;
import org.salient.host.Status;
import org.salient.kernel.internal.journal.Books;
import org.salient.kernel.internal.journal.Command;
import org.salient.kernel.internal.journal.Ledger;
import org.salient.kernel.internal.rules.Binding;
import org.salient.kernel.internal.rules.Member;
import org.salient.kernel.internal.rules.Rulebook;
import org.salient.kernel.internal.rules.RuledState;
import org.salient.kernel.internal.sequence.Input;
import org.salient.kernel.internal.sequence.Pause;
import org.salient.kernel.internal.sequence.Question;
import org.salient.kernel.internal.sequence.Run;
import org.salient.kernel.internal.sequence.Sequencer;
import org.salient.kernel.internal.sequence.Sequencer.Start;
import org.salient.kernel.internal.state.Position;
import org.salient.kernel.internal.state.Vault;

/**
 * A ledger with its rules: it performs commands, each making one entry. Live play and {@code
 * verify} both go through here, which is why they agree.
 */
final class Session implements Sequencer.Table {
  final Ledger ledger;
  final Books books;
  final Position position;
  final RuledState state;
  final Lineup lineup;
  final Switchboard switchboard;

  private final Layers layers;
  private final Optional<Dice> dice;
  private Optional<Status> obstacle = Optional.empty();
  private Iterable<Question> questions = List.of();
  private boolean resumed;
  private boolean unfinished;

  Session(Services services, Leases leases, Ledger ledger, Optional<Dice> dice) {
    this.ledger = ledger;
    this.books = ledger.books();
    this.position = new Position(ledger.state());
    this.state = new RuledState(ledger.state(), this::vault, Binding.NONE);
    this.layers = new Layers(services, ledger.record(), books);
    this.lineup = new Lineup(leases, books, layers);
    this.switchboard = new Switchboard(state, ledger.state(), books, lineup, layers);
    this.dice = dice;
  }

  /** The secret that salts commitments now and, unless the dice are shared, gives the rolls. */
  Vault vault() {
    return books.hasSharedDice() ? ledger.vault() : diceKey();
  }

  private Vault diceKey() {
    return books.diceKey().orElse(ledger.vault());
  }

  /** Why nothing may be added to this copy of the game. */
  Optional<String> hold() {
    return ledger.vault().isOpen()
        ? ledger.record().hold()
        : Optional.of("This is a seat's copy of the game. It can only be watched.");
  }

  /** Why the rules cannot be run at all just now. */
  Optional<Status> obstacle() {
    return obstacle;
  }

  /** The waiting questions. Each is worked out as the stream comes to it. */
  Stream<Question> questions() {
    return hold().isPresent()
        ? Stream.empty()
        : StreamSupport.stream(questions.spliterator(), false);
  }

  /** Whether a command broke off half way, which leaves this session of no further use. */
  boolean isSpoilt() {
    return unfinished;
  }

  /** Takes the rules afresh from the catalog, or lets go of all their code if some are missing. */
  void bind() {
    questions = List.of();
    resumed = false;
    List<Pin> missing = lineup.missing();
    obstacle = missing.isEmpty() ? Optional.empty() : Optional.of(waitingFor(missing));
    try {
      state.bind(missing.isEmpty() ? lineup.bind() : layers.withoutRules());
    } catch (BadInputException misfit) {
      state.bind(layers.withoutRules());
      String message = "The game's modules do not fit together. " + misfit.getMessage();
      obstacle =
          Optional.of(
              new Status(Status.Phase.FAULTED, message, List.copyOf(books.rules().keySet())));
    }
  }

  /** Lets go of all module code for good. */
  void unbind() {
    questions = List.of();
    state.bind(new Binding(Rulebook.NONE, Binding.NONE.content(), state.binding().scenario()));
  }

  private static Status waitingFor(List<Pin> missing) {
    String names = missing.stream().map(Pin::toString).collect(Collectors.joining(", "));
    return new Status(
        Status.Phase.MISSING_MODULE,
        "The game is waiting for a module that is not to be had: " + names + ".",
        missing.stream().map(Pin::id).toList());
  }

  /** Runs the waiting leaf up to its decisions again. That is journalled if it goes otherwise. */
  void resume() {
    Pause.Reason reason = ledger.pause().reason();
    if (resumed || hold().isPresent() || reason == Pause.Reason.END) {
      return;
    }
    if (!books.base().equals(lineup.release()) && lineup.missing().isEmpty()) {
      List<Data> base = lineup.release().stream().map(Pin::toData).toList();
      perform(Command.of(Command.Type.RELEASE, Data.map("base", base)));
    } else if (obstacle.isEmpty() && reason != Pause.Reason.FAULT) {
      perform(Command.of(Command.Type.RESTART));
    }
  }

  Question question(String decisionId) {
    return question(question -> idOf(question).equals(decisionId));
  }

  /** The question that a command answers. */
  Question question(Command answer) {
    return question(
        question ->
            question.decision().seat().equals(answer.text("seat"))
                && question.decision().kind().equals(answer.text("kind")));
  }

  private Question question(Predicate<Question> wanted) {
    return StreamSupport.stream(questions.spliterator(), false)
        .filter(wanted)
        .findFirst()
        .orElseThrow(() -> new RefusedException("That decision is not waiting for an answer."));
  }

  String idOf(Question question) {
    return books.decisionId(question.decision().kind(), question.decision().seat());
  }

  /**
   * Performs a command.
   *
   * @return whether it made an entry, as all but a restart or an advance that changes nothing do
   */
  boolean perform(Command command) {
    check(command);
    unfinished = true;
    Binding before = state.binding();
    Run run = new Run(ledger.pause());
    Command performed = command;
    switch (command.type()) {
      case ANSWER -> play(run, noteAnswer(command, run), Start.PLAIN);
      case ADVANCE ->
          play(
              run,
              run.pause().inputs(),
              run.pause().reason() == Pause.Reason.TURN ? Start.NEXT_TURN : Start.PLAIN);
      case DICE -> {
        books.setDiceKey(command.answer());
        play(run, run.pause().inputs(), Start.PLAIN);
      }
      case UNDO -> Undo.perform(this, command, run);
      default -> performed = administer(command, run);
    }
    if (run.pause().reason() == Pause.Reason.END) {
      books.reveal(ledger.vault().secret());
    }
    if (command.type() == Command.Type.START && run.pause().reason() == Pause.Reason.FAULT) {
      Data fault = run.pause().fault();
      throw new BadInputException(
          fault.get("message").asText() + " (in '" + fault.get("module").asText() + "')");
    }
    boolean quiet =
        command.type() == Command.Type.RESTART || command.type() == Command.Type.ADVANCE;
    boolean written = ledger.write(performed, run, !quiet);
    unfinished = false;
    if (command.type() != Command.Type.ANSWER || !state.rulebook().equals(before.rulebook())) {
      lineup.releaseUnneeded();
    }
    return written;
  }

  void requirePlayable() {
    if (ledger.pause().reason() == Pause.Reason.END) {
      throw new RefusedException("The game is over.");
    } else if (hold().isPresent()) {
      throw new RefusedException(hold().get());
    }
  }

  private void check(Command command) {
    requirePlayable();
    if ((command.type() == Command.Type.START) != (ledger.size() == 0)) {
      throw new RefusedException("A game starts once, with its first entry.");
    }
    switch (command.type()) {
      case ANSWER -> {
        var refusal = question(command).refusal(state, Answer.of(command.answer().value()));
        if (refusal.isPresent()) {
          throw new RefusedException(refusal.get());
        }
      }
      case REQUEST, DROP -> requireUnlocked();
      case DICE -> requireSharedDice();
      default -> {}
    }
  }

  private void requireSharedDice() {
    if (!books.hasSharedDice()) {
      throw new RefusedException("This game rolls its own dice.");
    } else if (obstacle.isPresent()) {
      throw new RefusedException(obstacle.get().message());
    }
  }

  void requireUnlocked() {
    if (books.header().get("locked").asBoolean(false)) {
      throw new RefusedException("The rules of this game are locked.");
    }
  }

  private List<Input> noteAnswer(Command command, Run run) {
    String seat = command.text("seat");
    String kind = command.text("kind");
    if (command.arguments().has("build")) {
      books.setAiBuild(seat, command.get("build"));
    }
    if (command.arguments().has("fallback")) {
      books.countFallback(seat);
      String text =
          "The AI '%s' of %s gets the default answer to %s: %s"
              .formatted(command.text("ai"), titleOf(seat), kind, command.text("fallback"));
      run.log(Event.of("ai-fallback", text).with("seat", seat));
    }
    if (command.arguments().has("setAside")) {
      books.aiBuild(seat).ifPresent(books::setAside);
    }
    List<Input> inputs = new ArrayList<>(run.pause().inputs());
    inputs.add(new Input.Answered(kind, seat, command.answer()));
    return inputs;
  }

  /** Changes the books, and then plays on if the game can. Otherwise the command is marked idle. */
  private Command administer(Command command, Run run) {
    boolean mayCure = true;
    switch (command.type()) {
      case START -> start(command);
      case ASSIGN -> mayCure = assign(command, run);
      case REQUEST -> {
        switchboard.add(new Request(command.get("request")));
        mayCure = switchboard.applyUrgent(run);
      }
      case CONSENT -> {
        switchboard.consent(
            command.text("change"), command.text("person"), command.get("agrees").asBoolean(), run);
        mayCure = switchboard.applyUrgent(run);
      }
      case DROP -> switchboard.drop(command.text("module"), run);
      case RELEASE -> {
        lineup.adoptRelease();
        run.log(Event.of("restart", "The game moves on to this release's base rules."));
      }
      default -> {}
    }
    if (command.type() != Command.Type.RESTART && command.type() != Command.Type.START) {
      bind();
    }
    boolean stuck = run.pause().reason() == Pause.Reason.FAULT && !mayCure;
    if (command.isIdle() || obstacle.isPresent() || stuck) {
      return command.with("idle", true);
    }
    play(run, run.pause().inputs(), Start.RESTART);
    return command;
  }

  private void start(Command command) {
    books.setHeader(command.get("header"));
    command
        .get("seats")
        .asMap()
        .forEach((seat, who) -> books.setController(seat, Controller.of(who)));
    for (Data each : command.get("rules").asList()) {
      Books.Rule rule = Books.Rule.of(each);
      books.setRule(rule.pin().id(), rule);
    }
    lineup.adoptRelease();
    state.bind(lineup.bind());
    command.get("schedule").asList().forEach(request -> switchboard.add(new Request(request)));
    position.setUnwound(
        state.rulebook().members().stream()
            .map(Member::id)
            .filter(id -> state.rulebook().steps().find(Rulebook.windUpPath(id)).isPresent())
            .toList());
  }

  /** Whether a newcomer would meet a person who can foresee the rolls from the seed. */
  boolean needsNewDice(Controller newcomer) {
    return !newcomer.isAi()
        && books.people().stream().anyMatch(name -> !name.equals(newcomer.name()))
        && dice.isEmpty()
        && vault().equals(Vault.fromSeed(books.header().get("seed").asLong()));
  }

  private String titleOf(String seat) {
    return state.binding().scenario().seats().stream()
        .filter(each -> each.id().equals(seat))
        .map(Scenario.Seat::title)
        .findFirst()
        .orElse(seat);
  }

  private boolean assign(Command command, Run run) {
    String seat = command.text("seat");
    Controller controller = Controller.of(command.get("controller"));
    if (!command.answer().isEmpty()) {
      if (!needsNewDice(controller)) {
        throw new RefusedException("The dice change only when a second person joins a game.");
      }
      books.setDiceKey(command.answer());
    }
    books.setController(seat, controller);
    String who = controller.isAi() ? "The AI '" + controller.name() + "'" : controller.name();
    run.log(
        Event.of("seat-changed", "%s takes over %s.".formatted(who, titleOf(seat)))
            .with("seat", seat));
    return switchboard.applyUrgent(run);
  }

  /** Rolls the waiting leaf back, and plays on with these inputs. */
  private void play(Run run, List<Input> inputs, Start start) {
    if (ledger.size() > 0) {
      state.rollback(0);
    }
    playOn(run, inputs, start);
  }

  /** Plays on from a state that has no provisional changes. */
  void playOn(Run run, List<Input> inputs, Start start) {
    Sequencer.play(state, position, this, run, inputs, start);
    questions = run.questions();
    resumed = true;
  }

  @Override
  public OptionalLong roll(String key, long sides) {
    if (books.hasSharedDice() && books.diceKey().isEmpty()) {
      return OptionalLong.empty();
    }
    Dice source = dice.orElseGet(this::diceKey);
    OptionalLong face = source.roll(books.rolls(), key, sides);
    face.ifPresent(rolled -> books.countRoll());
    return face;
  }

  @Override
  public void migrate() {
    Migrations.run(state, ledger.state());
  }

  @Override
  public boolean safePoint(String path, boolean turnStart, Run run) {
    return switchboard.safePoint(path, turnStart, run);
  }

  @Override
  public void woundDown(String module, Run run) {
    switchboard.woundDown(module, run);
  }
}
