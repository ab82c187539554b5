package org.salient.script.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;
import org.salient.script.internal.grammar.RulesParser;
import org.salient.script.internal.grammar.RulesParser.BlockContext;
import org.salient.script.internal.grammar.RulesParser.OtherwiseContext;
import org.salient.script.internal.grammar.RulesParser.ScriptContext;

/** Parses a script, and puts the first fault in its grammar into plain words. */
final class Syntax extends RulesParser {
  /** How deeply a script's parts may lie inside each other. */
  static final int MAX_DEPTH = 200;

  static final String TOO_DEEP =
      "This is nested more than " + MAX_DEPTH + " deep. Split it into smaller parts.";

  private final String file;

  private Syntax(String file, List<Token> tokens) {
    super(new CommonTokenStream(new ListTokenSource(tokens)));
    this.file = file;
  }

  static ScriptContext parse(String file, String text, Glossary glossary) {
    Syntax parser = new Syntax(file, Tokens.read(text, glossary));
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    parser.removeErrorListeners();
    return parser.script();
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    checkDepth(context);
    super.enterRule(context, state, rule);
  }

  @Override
  public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
    checkDepth(context);
    super.enterRecursionRule(context, state, rule, precedence);
  }

  private void checkDepth(ParserRuleContext context) {
    if (context.depth() > MAX_DEPTH) {
      throw Place.of(file, getCurrentToken()).error(TOO_DEEP);
    }
  }

  @Override
  public void notifyErrorListeners(Token found, String message, @Nullable RecognitionException e) {
    IntervalSet expected = getExpectedTokens();
    int type = found.getType();
    if (expected.contains(END) && (type == Token.EOF || type == VAR || type == FUNCTION)) {
      throw Place.of(file, unfinished()).error("This has no END.");
    }
    throw Place.of(file, found).error(describe(found, expected));
  }

  private Token unfinished() {
    ParserRuleContext open = getContext();
    while (open instanceof BlockContext || open instanceof OtherwiseContext) {
      open = open.getParent();
    }
    return open.getStart();
  }

  private String describe(Token found, IntervalSet expected) {
    String text = Spelling.shown(found.getText());
    if (found.getType() == STRAY && !text.equals(found.getText())) {
      return "There is an invisible character here, U+%04X. Delete it."
          .formatted(found.getText().codePointAt(0));
    }
    if (found.getType() == STRAY) {
      return "\"\u201C\u201D".contains(text)
          ? "This text has no closing quote on its line."
          : "The sign " + text + " has no meaning here. Text goes in double quotes.";
    }
    String seen = found.getType() == Token.EOF ? "the end of the file" : "'" + text + "'";
    return "Expected " + wanted(expected) + ", but found " + seen + ".";
  }

  private String wanted(IntervalSet expected) {
    if (expected.contains(NUMBER) && !expected.contains(COMMAND)) {
      return "a value";
    }
    if (expected.contains(COMMAND)) {
      return "a command or END";
    }
    if (expected.contains(FUNCTION)) {
      return "RULE, VAR, LET or FUNCTION";
    }
    if (expected.contains(THEN)) {
      return expected.contains(IF) ? "IF or THEN" : expected.contains(DO) ? "DO" : "THEN";
    }
    return expected.toList().stream().map(this::spell).collect(Collectors.joining(" or "));
  }

  private String spell(int type) {
    String literal = getVocabulary().getLiteralName(type);
    return switch (type) {
      case NAME -> "a name";
      case STRING -> "a name in quotes";
      case EQ -> "'='";
      default -> literal == null ? "more" : literal.toUpperCase(Locale.ROOT);
    };
  }
}
