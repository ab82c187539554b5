package org.salient.script.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.script.Command;
import org.salient.script.Memory;
import org.salient.script.Type;
import org.salient.script.internal.grammar.RulesParser.AssignmentContext;
import org.salient.script.internal.grammar.RulesParser.BlockContext;
import org.salient.script.internal.grammar.RulesParser.BranchContext;
import org.salient.script.internal.grammar.RulesParser.CommandContext;
import org.salient.script.internal.grammar.RulesParser.ExprContext;
import org.salient.script.internal.grammar.RulesParser.LocalContext;
import org.salient.script.internal.grammar.RulesParser.LoopContext;
import org.salient.script.internal.grammar.RulesParser.NestedContext;
import org.salient.script.internal.grammar.RulesParser.OtherwiseContext;
import org.salient.script.internal.grammar.RulesParser.RuleBlockContext;
import org.salient.script.internal.grammar.RulesParser.ScopedContext;
import org.salient.script.internal.grammar.RulesParser.SourceContext;
import org.salient.script.internal.grammar.RulesParser.StatementContext;

/** Compiles rules and what stands in them. */
final class Statements {
  private static final int HIGHEST_PRIORITY = 255;
  private static final int LONGEST_TITLE = 100;

  private final Scope scope;
  private final Expressions expressions;

  Statements(Scope scope, Expressions expressions) {
    this.scope = scope;
    this.expressions = expressions;
  }

  static String title(RuleBlockContext rule) {
    String title = rule.TITLE() == null ? "" : rule.TITLE().getText().replaceAll("\\p{C}", " ");
    return title.isBlank()
        ? "line " + rule.getStart().getLine()
        : title.substring(0, Math.min(title.length(), LONGEST_TITLE));
  }

  Action rule(RuleBlockContext rule) {
    Supplier<Action> body = () -> branch(rule.expr(), rule.block(), rule.otherwise(), title(rule));
    Action action = rule.source() == null ? body.get() : loop(rule.source(), rule, body);
    int steps = rule.getSourceInterval().length();
    Place place = scope.at(rule);
    return frame -> {
      frame.spend(steps, place);
      action.run(frame);
    };
  }

  private Action branch(
      @Nullable ExprContext condition,
      BlockContext then,
      @Nullable OtherwiseContext otherwise,
      String rule) {
    Value.Test test = condition == null ? frame -> true : expressions.test(condition);
    Action yes = scope.inside(() -> block(then, rule));
    Action no =
        otherwise == null
            ? frame -> {}
            : branch(otherwise.expr(), otherwise.block(), otherwise.otherwise(), rule);
    return frame -> (test.of(frame) ? yes : no).run(frame);
  }

  private Action loop(SourceContext list, ParserRuleContext whole, Supplier<Action> body) {
    return scope.inside(
        () -> {
          Queries.Source source = expressions.queries.open(list, whole);
          Action action = body.get();
          return frame -> {
            for (Object item : source.list().items(frame)) {
              if (source.admits(item, frame)) {
                action.run(frame);
              }
            }
          };
        });
  }

  /** PRIORITY and PERSIST hold for their whole block, wherever in it they stand. */
  private Action block(BlockContext block, String rule) {
    List<Action> actions = new ArrayList<>();
    block.getRuleContexts(ScopedContext.class).forEach(each -> actions.add(setting(each)));
    boolean scoped = !actions.isEmpty();
    for (StatementContext statement : block.statement()) {
      if (!(statement instanceof ScopedContext)) {
        actions.add(statement(statement, rule));
      }
    }
    Action all = Action.all(actions);
    if (!scoped) {
      return all;
    }
    return frame -> {
      int priority = frame.priority;
      double persistence = frame.persistence;
      all.run(frame);
      frame.priority = priority;
      frame.persistence = persistence;
    };
  }

  private Action setting(ScopedContext setting) {
    Value value = expressions.as(Type.NUMBER, setting.expr());
    Value.Real real = value.real();
    boolean priority = setting.PRIORITY() != null;
    if (value.literal() instanceof Double number
        && (priority ? number < 1 || number > HIGHEST_PRIORITY : number < 0)) {
      throw scope
          .at(setting.expr())
          .error(priority ? "A priority is from 1 to 255." : "PERSIST cannot be below 0.");
    }
    return priority
        ? frame -> frame.priority = Math.max(1, Math.min(HIGHEST_PRIORITY, (int) real.of(frame)))
        : frame -> frame.persistence = Math.max(0, real.of(frame));
  }

  private Action statement(StatementContext statement, String rule) {
    if (statement instanceof CommandContext command) {
      return command(command, rule);
    }
    if (statement instanceof LocalContext local) {
      Value value = expressions.compile(local.expr());
      int slot = scope.newLocal();
      Value kept = Value.of(value.type(), frame -> frame.locals[slot]);
      scope.declare(Scope.Declared.of(local.NAME().getText(), kept), scope.at(local.NAME()));
      return frame -> frame.locals[slot] = value.any().of(frame);
    }
    if (statement instanceof AssignmentContext assignment) {
      return assignment(assignment);
    }
    if (statement instanceof BranchContext branch) {
      return branch(branch.expr(), branch.block(), branch.otherwise(), rule);
    }
    if (statement instanceof LoopContext loop) {
      return loop(loop.source(), loop, () -> block(loop.block(), rule));
    }
    RuleBlockContext nested = ((NestedContext) statement).ruleBlock();
    if (nested.occasion() != null) {
      throw scope.at(nested).error("A rule inside another cannot have WHEN. Is an END missing?");
    }
    return rule(nested);
  }

  private Action assignment(AssignmentContext assignment) {
    String name = assignment.NAME().getText();
    Place place = scope.at(assignment.NAME());
    scope.slot(Memory.class, "SET", place);
    String key = Spelling.key(name);
    Type<?> type = key.matches("var[1-8]") ? Type.NUMBER : variable(name, place);
    Value.Any value = expressions.as(type, assignment.expr()).any();
    return frame -> frame.memory.set(key, Objects.requireNonNullElse(value.of(frame), ""));
  }

  private Type<?> variable(String name, Place place) {
    List<String> variables =
        scope.declared().stream()
            .filter(Scope.Declared::variable)
            .map(Scope.Declared::name)
            .toList();
    return scope
        .find(name)
        .filter(Scope.Declared::variable)
        .orElseThrow(
            () ->
                place.error(
                    Spelling.unknown("variable", name, variables)
                        + " SET changes what a VAR line has declared."))
        .use()
        .apply(List.of())
        .type();
  }

  private Action command(CommandContext command, String rule) {
    Place place = scope.at(command);
    String name = command.COMMAND().getText();
    boolean known = !scope.glossary.commands(name).isEmpty();
    Calls.Match match =
        expressions.calls.command(name, known ? expressions.all(command.expr()) : List.of(), place);
    BiConsumer<Object, Command> code = Objects.requireNonNull(match.word().action);
    Value.Any[] sources = match.values().stream().map(Value::any).toArray(Value.Any[]::new);
    int slot = match.slot();
    int cost = match.word().cost();
    return frame -> {
      Object[] values = new Object[sources.length];
      for (int i = 0; i < values.length; i++) {
        Object value = sources[i].of(frame);
        if (value == null || (value instanceof Double number && number.isNaN())) {
          return;
        }
        values[i] = value;
      }
      frame.spend(cost, place);
      try {
        code.accept(
            frame.context(slot),
            new Given(values, rule, frame.priority, frame.persistence, frame.time));
      } catch (BadInputException fault) {
        throw place.blame(fault);
      }
    };
  }
}
