package org.salient.tactics;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;

/**
 * Fights a battle inside a leaf of a war. Each seat may take command of its side: the battle then
 * halts at intervals for its orders. Each stretch has a seed that is rolled after those orders.
 */
public final class Umpire {
  /** The decision whether to take command: {@link #LEAVE}, the default, or {@link #TAKE}. */
  public static final String COMMAND = "battle-command";

  /**
   * The decision at a halt, with the details {@link #DETAIL}, {@code tick} and {@code side}. Its
   * target is an order as it is written, or {@link #LEAVE}. Done fights on to the next halt.
   */
  public static final String ORDER = "battle-order";

  /** Leaves the rest of the battle to the units' own commanders. */
  public static final String LEAVE = "leave";

  public static final String TAKE = "take";

  /** The detail of a decision or an event that holds its {@link Battle}. */
  public static final String DETAIL = "tactical";

  private static final String ROLL = "battle-seed";
  private static final int SEEDS = 1_000_000_000;
  private static final int MOST_ORDERS = 500;

  private final Play play;
  private final BattleKind kind;
  private int orders;

  public Umpire(Play play, BattleKind kind) {
    this.play = play;
    this.kind = kind;
  }

  /** Tells AIs to leave battles to the commanders on the spot. */
  public static void advise(Registrar registrar) {
    registrar.advise(COMMAND, (state, decision) -> Optional.of(Answer.one(LEAVE)));
    registrar.advise(ORDER, (state, decision) -> Optional.of(Answer.DONE));
  }

  /**
   * An event from which the page can open a battle, and by which {@code salient calibrate} compares
   * it with the tables. Losses are by side, in whatever the war counts, such as units or hits.
   *
   * @param expected the mean losses by the tables
   */
  public static Event report(
      String type, String text, Run run, List<Double> losses, List<Double> expected) {
    return Event.of(type, text)
        .with(DETAIL, run.battle().toData())
        .with("ended", Data.list(run.tick(), run.simulation().outcome().losses()))
        .with("losses", losses.stream().map(Umpire::rounded).toList())
        .with("expected", expected.stream().map(Umpire::rounded).toList());
  }

  private static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(Math.round(value * 1000), 3);
  }

  /**
   * Fights to the end.
   *
   * @param seats the seat that may command each side, by the side's id
   * @param halt the ticks between halts
   * @param dress adds the rule's details, such as {@code hex}, to each decision
   */
  public Run fight(
      Battle battle, Map<String, String> seats, int halt, UnaryOperator<Decision> dress) {
    Map<String, String> commanders = new TreeMap<>();
    new TreeMap<>(seats)
        .forEach(
            (side, seat) -> {
              if (play.ask(dress.apply(offer(battle, seat))).option().equals(TAKE)) {
                commanders.put(side, seat);
              }
            });
    Run run = new Run(kind, battle.withSeed(play.roll(ROLL, SEEDS)), play.content());
    while (!commanders.isEmpty() && !run.isOver()) {
      commanders.entrySet().removeIf(it -> !takeOrders(run, it.getKey(), it.getValue(), dress));
      run.reseed(play.roll(ROLL, SEEDS));
      run.playTo(run.tick() + halt, Witness.NONE);
    }
    run.finish();
    return run;
  }

  private static Decision offer(Battle battle, String seat) {
    List<Option> options =
        List.of(
            Option.of(LEAVE, "Leave it to the commanders")
                .with("text", "It is fought at once. You can watch it from the log."),
            Option.of(TAKE, "Take command")
                .with("text", "Watch it on the plan view, pause and give orders."));
    return Decision.of(COMMAND, seat, battle.title() + ": who commands?", Form.pickOne(options));
  }

  /** Whether the seat stays in command. */
  private boolean takeOrders(Run run, String side, String seat, UnaryOperator<Decision> dress) {
    while (orders < MOST_ORDERS) {
      Answer answer = play.ask(dress.apply(halt(run, side, seat)));
      if (answer.isDone()) {
        return true;
      } else if (answer.target().equals(LEAVE)) {
        return false;
      }
      answer.units().forEach(unit -> run.give(unit, answer.target()));
      orders += answer.units().size();
    }
    return false;
  }

  private Decision halt(Run run, String side, String seat) {
    List<Option> own = new ArrayList<>();
    List<String> known = new ArrayList<>();
    for (Actor actor : run.simulation().actors()) {
      known.add(actor.id());
      if (actor.isPresent() && actor.takesOrders() && actor.side().equals(side)) {
        own.add(Option.of(actor.id(), actor.name()));
      }
    }
    List<OrderType> types = kind.orders();
    Form form =
        Form.assign(own, (state, units) -> plainOrders(types))
            .judgedBy((state, answer) -> fault(answer.target(), types, known));
    return Decision.of(ORDER, seat, run.battle().title() + ": give orders, or fight on.", form)
        .with(DETAIL, run.battle().toData())
        .with("tick", run.tick())
        .with("side", side);
  }

  /** What a client that cannot point at the field can still choose from. */
  private static List<Option> plainOrders(List<OrderType> types) {
    return Stream.concat(
            Stream.of(Option.of(LEAVE, "Leave the rest to the commanders")),
            types.stream()
                .filter(type -> type.aim() == OrderType.Aim.NOTHING)
                .map(type -> Option.of(type.name(), type.label())))
        .toList();
  }

  private static Optional<String> fault(String text, List<OrderType> types, List<String> known) {
    if (text.equals(LEAVE)) {
      return Optional.empty();
    }
    try {
      return Order.parse(Data.of(text), types)
          .target()
          .filter(id -> !known.contains(id))
          .map(id -> Names.unknown("unit", id, known));
    } catch (BadInputException unreadable) {
      return Optional.ofNullable(unreadable.getMessage());
    }
  }
}
