package org.salient.kernel.internal.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.host.HookInfo;

/** The rules of one game at one time. Immutable: a change of rules makes a new one. */
public final class Rulebook {
  /** No rules at all, for watching a replay or waiting for a module. */
  public static final Rulebook NONE = new Rulebook(List.of(), Content.of(Map.of()));

  private static final String WIND_UP = "wind-up:";
  private static final String WIND_DOWN = "wind-down:";

  private final Map<String, Member> members = new LinkedHashMap<>();
  private final Contributions all = new Contributions();
  private final StepTree steps;

  /**
   * Has each module register itself.
   *
   * @param ordered the result of {@link ModuleOrder}
   * @throws BadInputException if a module throws, or their edits to the sequence do not fit
   */
  public Rulebook(List<Member> ordered, Content content) {
    ordered.forEach(member -> members.put(member.id(), member));
    Set<String> ids = Set.copyOf(members.keySet());
    try {
      for (Member member : ordered) {
        Registrar registrar = new ModuleRegistrar(member, ids, content, all);
        member
            .code()
            .ifPresent(code -> new Hook<>(member.id(), code).run(it -> it.register(registrar)));
      }
    } catch (ModuleFault fault) {
      throw new BadInputException(String.valueOf(fault.getMessage()), fault);
    }
    steps = new StepTree(all, members);
  }

  public static String windUpPath(String module) {
    return WIND_UP + module;
  }

  public static String windDownPath(String module) {
    return WIND_DOWN + module;
  }

  public static boolean isWinding(String path) {
    return path.startsWith(WIND_UP) || path.startsWith(WIND_DOWN);
  }

  /** The module that a step winds down, if it is such a step. */
  public static Optional<String> woundDownBy(String path) {
    return path.startsWith(WIND_DOWN)
        ? Optional.of(path.substring(WIND_DOWN.length()))
        : Optional.empty();
  }

  public List<Member> members() {
    return List.copyOf(members.values());
  }

  public List<HookInfo> hooks() {
    return all.describe();
  }

  public StepTree steps() {
    return steps;
  }

  public List<Hook<Registrar.Veto>> vetoes(String decisionKind) {
    return all.vetoes.get(decisionKind);
  }

  public List<Hook<Registrar.Advisor>> advisors(String decisionKind) {
    return all.advisors.get(decisionKind);
  }

  public List<Hook<BiConsumer<Play, Event>>> reactions(String eventType) {
    return all.reactions.get(eventType);
  }

  /** A module's migrations, by the version that each starts from. */
  public SortedMap<Integer, Consumer<Editor>> migrations(String module) {
    return all.migrations(module);
  }

  List<Hook<Registrar.Contribution<?, ?>>> contributions(String queryId) {
    return all.queries.get(queryId);
  }

  Optional<Hook<Function<State, ?>>> provider(String derivedId) {
    return all.providers.get(derivedId).stream().reduce((earlier, later) -> later);
  }
}
