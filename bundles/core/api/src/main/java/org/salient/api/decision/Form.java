package org.salient.api.decision;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.api.data.BadInputException;

/**
 * The shape of a decision. There are few, so that a client or an AI can answer a module that it has
 * never heard of. Immutable.
 */
public abstract class Form {
  private final String id;
  private final List<Option> options;

  private Form(String id, List<Option> options) {
    this.id = id;
    this.options = List.copyOf(options);
  }

  /** Exactly one of the options. The default is the first. */
  public static PickOne pickOne(List<Option> options) {
    return new PickOne(options);
  }

  /** From {@code min} to {@code max} of the options. The default is the first {@code min}. */
  public static PickSome pickSome(List<Option> options, int min, int max) {
    return new PickSome(options, min, max);
  }

  /** All the options, in any order. The default is the order given. */
  public static Order order(List<Option> options) {
    return new Order(options);
  }

  /**
   * From {@code min} to {@code max} points shared among the options. An option's detail {@code max}
   * caps its share. The default gives {@code min} points to the first options.
   */
  public static Allot allot(List<Option> options, int min, int max) {
    return new Allot(options, min, max);
  }

  /**
   * Some of the units and a target for them, or {@link Answer#DONE}, which is the default.
   *
   * @param targets the targets that are open to a group of units, worked out only when asked
   */
  public static Assign assign(
      List<Option> units, BiFunction<State, List<String>, List<Option>> targets) {
    return new Assign(units, targets, Integer.MAX_VALUE, true, null);
  }

  /** The form's name in JSON: pick-one, pick-some, order, allot or assign. */
  public final String id() {
    return id;
  }

  /** What there is to choose from. For {@link Assign}, the units. */
  public final List<Option> options() {
    return options;
  }

  /** The answer, if there is no choice. */
  public abstract Optional<Answer> onlyAnswer();

  /** An answer that fits the form, drawn at random. A rule may still refuse it. */
  public abstract Answer randomAnswer(State state, RandomGenerator random);

  abstract Answer defaultAnswer(State state);

  abstract Optional<String> misfit(State state, Answer answer);

  final Optional<String> objection(State state, Answer answer) {
    try {
      return misfit(state, answer);
    } catch (BadInputException wrongShape) {
      return Optional.of("That is no answer to this question. " + wrongShape.getMessage());
    }
  }

  final List<String> ids() {
    return options.stream().map(Option::id).toList();
  }

  final List<String> shuffledIds(RandomGenerator random) {
    List<String> shuffled = new ArrayList<>();
    for (Option option : options) {
      shuffled.add(random.nextInt(shuffled.size() + 1), option.id());
    }
    return shuffled;
  }

  /** Checks that the picks are distinct options, and that there are neither too few nor many. */
  final Optional<String> misfit(List<String> picked, int min, int max) {
    Set<String> seen = new HashSet<>();
    for (String each : picked) {
      if (options.stream().noneMatch(option -> option.id().equals(each))) {
        return Optional.of("'" + each + "' is not one of the choices.");
      } else if (!seen.add(each)) {
        return Optional.of("'" + each + "' is chosen twice.");
      }
    }
    return outside("Choose", picked.size(), min, max);
  }

  private static Optional<String> outside(String verb, long count, int min, int max) {
    if (count >= min && count <= max) {
      return Optional.empty();
    }
    String bound =
        min == max ? "exactly " + min : count < min ? "at least " + min : "at most " + max;
    return Optional.of(verb + " " + bound + ", not " + count + ".");
  }

  private static void require(boolean possible) {
    if (!possible) {
      throw new IllegalArgumentException("The decision has no possible answer");
    }
  }

  /** See {@link #pickOne}. */
  public static final class PickOne extends Form {
    private PickOne(List<Option> options) {
      super("pick-one", options);
      require(!options.isEmpty());
    }

    @Override
    public Optional<Answer> onlyAnswer() {
      return options().size() == 1 ? Optional.of(pick(0)) : Optional.empty();
    }

    @Override
    public Answer randomAnswer(State state, RandomGenerator random) {
      return pick(random.nextInt(options().size()));
    }

    @Override
    Answer defaultAnswer(State state) {
      return pick(0);
    }

    @Override
    Optional<String> misfit(State state, Answer answer) {
      return misfit(List.of(answer.option()), 1, 1);
    }

    private Answer pick(int index) {
      return Answer.one(options().get(index).id());
    }
  }

  /** See {@link #pickSome}. */
  public static final class PickSome extends Form {
    private final int min;
    private final int max;

    private PickSome(List<Option> options, int min, int max) {
      super("pick-some", options);
      this.min = min;
      this.max = Math.min(max, options.size());
      require(min >= 0 && min <= this.max);
    }

    public int min() {
      return min;
    }

    public int max() {
      return max;
    }

    @Override
    public Optional<Answer> onlyAnswer() {
      return max == 0 || min == options().size() ? Optional.of(fewest()) : Optional.empty();
    }

    @Override
    public Answer randomAnswer(State state, RandomGenerator random) {
      return Answer.list(shuffledIds(random).subList(0, min + random.nextInt(max - min + 1)));
    }

    @Override
    Answer defaultAnswer(State state) {
      return fewest();
    }

    @Override
    Optional<String> misfit(State state, Answer answer) {
      return misfit(answer.options(), min, max);
    }

    private Answer fewest() {
      return Answer.list(ids().subList(0, min));
    }
  }

  /** See {@link #order}. */
  public static final class Order extends Form {
    private Order(List<Option> options) {
      super("order", options);
    }

    @Override
    public Optional<Answer> onlyAnswer() {
      return options().size() <= 1 ? Optional.of(Answer.list(ids())) : Optional.empty();
    }

    @Override
    public Answer randomAnswer(State state, RandomGenerator random) {
      return Answer.list(shuffledIds(random));
    }

    @Override
    Answer defaultAnswer(State state) {
      return Answer.list(ids());
    }

    @Override
    Optional<String> misfit(State state, Answer answer) {
      return misfit(answer.options(), options().size(), options().size());
    }
  }

  /** See {@link #allot}. */
  public static final class Allot extends Form {
    private final int min;
    private final int max;
    private final Map<String, Integer> caps = new LinkedHashMap<>();
    private final long room;

    private Allot(List<Option> options, int min, int max) {
      super("allot", options);
      options.forEach(option -> caps.put(option.id(), option.details().get("max").asInt(max)));
      this.room = caps.values().stream().mapToLong(Integer::longValue).sum();
      this.min = min;
      this.max = (int) Math.min(max, room);
      require(min >= 0 && min <= this.max);
    }

    public int min() {
      return min;
    }

    public int max() {
      return max;
    }

    @Override
    public Optional<Answer> onlyAnswer() {
      boolean forced = max == 0 || min == room || (min == max && caps.size() == 1);
      return forced ? Optional.of(fill(ids(), min)) : Optional.empty();
    }

    @Override
    public Answer randomAnswer(State state, RandomGenerator random) {
      return fill(shuffledIds(random), (int) random.nextLong(min, max + 1L));
    }

    @Override
    Answer defaultAnswer(State state) {
      return fill(ids(), min);
    }

    @Override
    Optional<String> misfit(State state, Answer answer) {
      Map<String, Integer> amounts = answer.amounts();
      long sum = 0;
      for (Option option : options()) {
        int amount = amounts.getOrDefault(option.id(), 0);
        if (amount < 0 || amount > cap(option.id())) {
          return outside("Give " + option.label(), amount, 0, cap(option.id()));
        }
        sum += amount;
      }
      Optional<String> total = outside("Allot", sum, min, max);
      return misfit(List.copyOf(amounts.keySet()), 0, Integer.MAX_VALUE).or(() -> total);
    }

    private int cap(String option) {
      return caps.getOrDefault(option, 0);
    }

    private Answer fill(List<String> order, int points) {
      Map<String, Integer> amounts = new LinkedHashMap<>();
      int left = points;
      for (String option : order) {
        int share = Math.min(left, cap(option));
        if (share > 0) {
          amounts.put(option, share);
          left -= share;
        }
      }
      return Answer.allot(amounts);
    }
  }

  /** See {@link #assign}. */
  public static final class Assign extends Form {
    private final BiFunction<State, List<String>, List<Option>> targets;
    private final int maxUnits;
    private final boolean optional;
    private final @Nullable BiFunction<State, Answer, Optional<String>> judge;

    private Assign(
        List<Option> units,
        BiFunction<State, List<String>, List<Option>> targets,
        int maxUnits,
        boolean optional,
        @Nullable BiFunction<State, Answer, Optional<String>> judge) {
      super("assign", units);
      this.targets = targets;
      this.maxUnits = maxUnits;
      this.optional = optional;
      this.judge = judge;
      require(maxUnits > 0 && (optional || !units.isEmpty()));
    }

    /** This form, for at most so many units in one order. */
    public Assign atMost(int units) {
      return new Assign(options(), targets, units, optional, judge);
    }

    /** This form without {@link Answer#DONE}. The default is the first unit's first target. */
    public Assign required() {
      return new Assign(options(), targets, maxUnits, false, judge);
    }

    /**
     * This form with a function that says why an order is not allowed. It takes the place of the
     * search through the targets, and can give a better reason, sooner. It is asked first, so it
     * may be given units that are not among the options, or that do not exist.
     */
    public Assign judgedBy(BiFunction<State, Answer, Optional<String>> rule) {
      return new Assign(options(), targets, maxUnits, optional, rule);
    }

    public List<Option> targets(State state, List<String> units) {
      return targets.apply(state, units);
    }

    public int maxUnits() {
      return maxUnits;
    }

    /** Whether {@link Answer#DONE} is allowed. */
    public boolean isOptional() {
      return optional;
    }

    @Override
    public Optional<Answer> onlyAnswer() {
      return options().isEmpty() ? Optional.of(Answer.DONE) : Optional.empty();
    }

    /** Done is as likely as any one unit. */
    @Override
    public Answer randomAnswer(State state, RandomGenerator random) {
      if (optional && random.nextInt(options().size() + 1) == 0) {
        return Answer.DONE;
      }
      for (String unit : shuffledIds(random)) {
        List<Option> open = targets(state, List.of(unit));
        if (!open.isEmpty()) {
          return Answer.assign(List.of(unit), open.get(random.nextInt(open.size())).id());
        }
      }
      return Answer.DONE;
    }

    @Override
    Answer defaultAnswer(State state) {
      for (String unit : optional ? List.<String>of() : ids()) {
        List<Option> open = targets(state, List.of(unit));
        if (!open.isEmpty()) {
          return Answer.assign(List.of(unit), open.get(0).id());
        }
      }
      return Answer.DONE;
    }

    @Override
    Optional<String> misfit(State state, Answer answer) {
      if (answer.isDone()) {
        return defaultAnswer(state).isDone()
            ? Optional.empty()
            : Optional.of("This cannot be skipped.");
      }
      List<String> units = answer.units();
      String target = answer.target();
      if (judge != null && !units.isEmpty() && Set.copyOf(units).size() == units.size()) {
        return outside("Choose", units.size(), 1, maxUnits)
            .or(() -> judge.apply(state, answer))
            .or(() -> misfit(units, 1, maxUnits));
      }
      return misfit(units, 1, maxUnits).or(() -> closed(state, units, target));
    }

    private Optional<String> closed(State state, List<String> units, String target) {
      return targets(state, units).stream().anyMatch(option -> option.id().equals(target))
          ? Optional.empty()
          : Optional.of("'" + target + "' is not open to those units.");
    }
  }
}
