package org.salient.script.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.script.Script;
import org.salient.script.Type;
import org.salient.script.internal.grammar.RulesParser.ConstantContext;
import org.salient.script.internal.grammar.RulesParser.DeclarationContext;
import org.salient.script.internal.grammar.RulesParser.ExprContext;
import org.salient.script.internal.grammar.RulesParser.FunctionContext;
import org.salient.script.internal.grammar.RulesParser.OccasionContext;
import org.salient.script.internal.grammar.RulesParser.ParameterContext;
import org.salient.script.internal.grammar.RulesParser.RuleBlockContext;
import org.salient.script.internal.grammar.RulesParser.ScriptContext;
import org.salient.script.internal.grammar.RulesParser.VariableContext;

/** Compiles a whole script: its declarations in order, and then its rules. */
final class ScriptCompiler {
  /** The longest script, in characters. */
  private static final int MAX_LENGTH = 200_000;

  private final Scope scope;
  private final Expressions expressions;
  private final Statements statements;
  private final List<Action> variables = new ArrayList<>();
  private final List<Action> standing = new ArrayList<>();
  private final List<Program.Waiting> waiting = new ArrayList<>();

  private ScriptCompiler(String file, Glossary glossary) {
    scope = new Scope(file, glossary);
    expressions = new Expressions(scope);
    statements = new Statements(scope, expressions);
  }

  static Script compile(String file, String text, Glossary glossary) {
    if (text.length() > MAX_LENGTH) {
      throw new BadInputException(
          file + ": A script may have at most " + MAX_LENGTH + " characters.");
    }
    String plain = text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
    return new ScriptCompiler(file, glossary).script(Syntax.parse(file, plain, glossary));
  }

  private Script script(ScriptContext script) {
    script.declaration().forEach(this::declare);
    Faults faults = new Faults();
    script.ruleBlock().forEach(rule -> faults.attempt(() -> rule(rule)));
    faults.report();
    return new Program(
        scope.file,
        script.ruleBlock().stream().map(Statements::title).toList(),
        Action.all(variables),
        List.copyOf(standing),
        List.copyOf(waiting),
        List.copyOf(scope.mentions),
        List.copyOf(scope.contexts),
        scope.locals());
  }

  private void declare(DeclarationContext declaration) {
    scope.takeDeepest();
    if (declaration instanceof VariableContext variable) {
      scope.declare(variable(variable), scope.at(variable.NAME()));
    } else if (declaration instanceof FunctionContext function) {
      scope.declare(scope.inside(() -> function(function)), scope.at(function.NAME()));
    } else if (declaration instanceof ConstantContext constant) {
      Value value = charged(constant.expr());
      Value kept =
          value.literal() != null
              ? value
              : Value.of(value.type(), expressions.conversions.once(value.any()));
      scope.declare(
          new Scope.Declared(
              constant.NAME().getText(), List.of(), values -> kept, scope.takeDeepest(), false),
          scope.at(constant.NAME()));
    }
  }

  /** An expression that counts its own steps, since it stands in no rule. */
  private Value charged(ExprContext expr) {
    Value value = expressions.compile(expr);
    int steps = expr.getSourceInterval().length();
    Place place = scope.at(expr);
    Value charged =
        Value.of(
            value.type(),
            frame -> {
              frame.spend(steps, place);
              return value.any().of(frame);
            });
    // A list that is written out is compiled afresh where it is used, so it is not passed on.
    return value.literal() == null || value.literal() instanceof List ? charged : value;
  }

  private Scope.Declared variable(VariableContext variable) {
    Value written = charged(variable.expr());
    Place place = scope.at(variable.expr());
    if (written.type().item().isPresent()) {
      throw place.error("A variable cannot hold a list. Use LET.");
    }
    // A thing is remembered by its name.
    Value first =
        written.isNumeric() ? written : expressions.conversions.to(Type.TEXT, written, place);
    Class<?> kept =
        first.is(Type.NUMBER) ? Double.class : first.is(Type.TRUTH) ? Boolean.class : String.class;
    String key = Spelling.key(variable.NAME().getText());
    variables.add(
        frame -> {
          frame.spend(1, place);
          if (!kept.isInstance(frame.memory.get(key))) {
            frame.memory.set(key, Objects.requireNonNullElse(first.any().of(frame), ""));
          }
        });
    Value read = Value.of(first.type(), frame -> frame.memory.get(key));
    return new Scope.Declared(variable.NAME().getText(), List.of(), values -> read, 0, true);
  }

  private Scope.Declared function(FunctionContext function) {
    List<Type<?>> takes = new ArrayList<>();
    int firstSlot = scope.locals();
    for (ParameterContext parameter : function.parameter()) {
      Type<?> type = typeOf(parameter);
      int slot = scope.newLocal();
      takes.add(type);
      scope.declare(
          Scope.Declared.of(parameter.getStop().getText(), Value.of(type, f -> f.locals[slot])),
          scope.at(parameter));
    }
    Value body = charged(function.expr());
    Function<List<Value>, Value> use =
        values ->
            Value.of(
                body.type(),
                frame -> {
                  // All are worked out before any is stored, since one may call this function.
                  @Nullable Object[] given = new Object[values.size()];
                  for (int i = 0; i < given.length; i++) {
                    given[i] = values.get(i).any().of(frame);
                  }
                  System.arraycopy(given, 0, frame.locals, firstSlot, given.length);
                  return body.any().of(frame);
                });
    return new Scope.Declared(function.NAME().getText(), takes, use, scope.takeDeepest(), false);
  }

  /** A parameter is "type name", or just a type, or just the name of a number. */
  private Type<?> typeOf(ParameterContext parameter) {
    String name = parameter.NAME(0).getText();
    Optional<Type<?>> type = scope.glossary.type(name);
    if (type.isEmpty() && parameter.NAME().size() > 1) {
      throw scope.at(parameter).error(Spelling.unknown("type", name, scope.glossary.typeNames()));
    }
    return type.orElse(Type.NUMBER);
  }

  private void rule(RuleBlockContext rule) {
    OccasionContext when = rule.occasion();
    if (when == null) {
      scope.offer(List.of());
      standing.add(statements.rule(rule));
      return;
    }
    Lexicon.Moment occasion = occasion(when.NAME());
    scope.offer(occasion.contexts());
    if (when.STRING().isEmpty() && scope.glossary.lexicon.needingTopic.contains(occasion)) {
      throw scope
          .at(when)
          .error(
              "After WHEN " + occasion.name() + ", name the " + occasion.topic() + " in quotes.");
    }
    Set<String> topics = new HashSet<>();
    when.STRING().forEach(topic -> topics.add(topic(occasion, topic)));
    waiting.add(new Program.Waiting(occasion.name(), topics, statements.rule(rule)));
  }

  private Lexicon.Moment occasion(TerminalNode name) {
    List<Lexicon.Moment> all = scope.glossary.lexicon.occasionsOf(scope.glossary.dialect);
    List<String> names = all.stream().map(Lexicon.Moment::name).toList();
    return all.stream()
        .filter(each -> Spelling.same(each.name(), name.getText()))
        .findFirst()
        .orElseThrow(
            () -> scope.at(name).error(Spelling.unknown("occasion", name.getText(), names)));
  }

  private String topic(Lexicon.Moment occasion, TerminalNode quoted) {
    Type<?> type = occasion.topic();
    Place place = scope.at(quoted);
    if (type == null) {
      throw place.error("WHEN " + occasion.name() + " takes no name after it.");
    }
    String name = Spelling.unquoted(quoted.getText());
    if (!type.constants().isEmpty()) {
      return Conversions.constant(type, name, place);
    }
    String id = name.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]+", "-");
    scope.mention(type, id, place);
    return id;
  }
}
