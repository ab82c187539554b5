package org.salient.script.internal;

import static org.salient.script.internal.grammar.RulesParser.AS;
import static org.salient.script.internal.grammar.RulesParser.CLOSE;
import static org.salient.script.internal.grammar.RulesParser.CLOSE_LIST;
import static org.salient.script.internal.grammar.RulesParser.CLOSE_RANGE;
import static org.salient.script.internal.grammar.RulesParser.COMMA;
import static org.salient.script.internal.grammar.RulesParser.COMMAND;
import static org.salient.script.internal.grammar.RulesParser.DO;
import static org.salient.script.internal.grammar.RulesParser.DOT;
import static org.salient.script.internal.grammar.RulesParser.EACH;
import static org.salient.script.internal.grammar.RulesParser.ELSE;
import static org.salient.script.internal.grammar.RulesParser.ELSEIF;
import static org.salient.script.internal.grammar.RulesParser.END;
import static org.salient.script.internal.grammar.RulesParser.EQ;
import static org.salient.script.internal.grammar.RulesParser.EXPR;
import static org.salient.script.internal.grammar.RulesParser.FOR;
import static org.salient.script.internal.grammar.RulesParser.FUNCTION;
import static org.salient.script.internal.grammar.RulesParser.GE;
import static org.salient.script.internal.grammar.RulesParser.GT;
import static org.salient.script.internal.grammar.RulesParser.IF;
import static org.salient.script.internal.grammar.RulesParser.LE;
import static org.salient.script.internal.grammar.RulesParser.LET;
import static org.salient.script.internal.grammar.RulesParser.LT;
import static org.salient.script.internal.grammar.RulesParser.MINUS;
import static org.salient.script.internal.grammar.RulesParser.NAME;
import static org.salient.script.internal.grammar.RulesParser.NE;
import static org.salient.script.internal.grammar.RulesParser.NUMBER;
import static org.salient.script.internal.grammar.RulesParser.OPEN;
import static org.salient.script.internal.grammar.RulesParser.OPEN_LIST;
import static org.salient.script.internal.grammar.RulesParser.OPEN_RANGE;
import static org.salient.script.internal.grammar.RulesParser.PERSIST;
import static org.salient.script.internal.grammar.RulesParser.PRIORITY;
import static org.salient.script.internal.grammar.RulesParser.QUERY;
import static org.salient.script.internal.grammar.RulesParser.RULE;
import static org.salient.script.internal.grammar.RulesParser.SEMICOLON;
import static org.salient.script.internal.grammar.RulesParser.SET;
import static org.salient.script.internal.grammar.RulesParser.STRING;
import static org.salient.script.internal.grammar.RulesParser.THEN;
import static org.salient.script.internal.grammar.RulesParser.TITLE;
import static org.salient.script.internal.grammar.RulesParser.VAR;
import static org.salient.script.internal.grammar.RulesParser.WHEN;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.salient.script.internal.grammar.RulesLexer;

/**
 * Marks what the grammar alone cannot tell. Commands take bare values and nothing ends them, so
 * only the vocabulary knows that {@code SETSPD SPD STEER_TO} is two commands and one value.
 */
final class Tokens {
  private static final Set<Integer> OPENERS = Set.of(OPEN, OPEN_LIST, OPEN_RANGE);
  private static final Set<Integer> CLOSERS = Set.of(CLOSE, CLOSE_LIST, CLOSE_RANGE);
  private static final Set<Integer> VALUE_ENDS =
      Set.of(NAME, NUMBER, STRING, CLOSE, CLOSE_LIST, CLOSE_RANGE);
  private static final Set<Integer> VALUE_STARTS =
      Set.of(NAME, NUMBER, STRING, QUERY, EXPR, OPEN_LIST, OPEN_RANGE);
  private static final Set<Integer> BEFORE_STATEMENT = Set.of(THEN, ELSE, DO, END);
  private static final Set<Integer> STRUCTURE =
      Set.of(RULE, IF, THEN, ELSE, ELSEIF, END, FOR, LET, SET, PRIORITY, PERSIST);

  private static final Set<Integer> DECLARERS = Set.of(VAR, LET, FUNCTION, AS);

  /** A comparison is no part of a name, so that a forgotten IF is noticed. */
  private static final Set<Integer> TITLE_ENDS =
      Set.of(IF, THEN, WHEN, EQ, NE, LT, LE, GT, GE, OPEN);

  private final Glossary glossary;
  private final List<CommonToken> in = new ArrayList<>();
  private final List<Token> out = new ArrayList<>();

  /** The names that the script declares, which may be those of commands too. */
  private final Set<String> declared = new HashSet<>();

  private int next;
  private int brackets;

  /** Whether statements may come here: after a THEN, and before the END of the outermost rule. */
  private boolean inBody;

  private int blocks;

  /** The values that the command being read could still take, or -1 outside a command. */
  private int wanted = -1;

  private Tokens(Glossary glossary) {
    this.glossary = glossary;
  }

  static List<Token> read(String text, Glossary glossary) {
    Tokens tokens = new Tokens(glossary);
    tokens.lex(text);
    while (tokens.next < tokens.in.size()) {
      tokens.take(tokens.in.get(tokens.next++));
    }
    return tokens.out;
  }

  /** A semicolon that begins a line makes it a comment. Any other is ignored. */
  private void lex(String text) {
    RulesLexer lexer = new RulesLexer(CharStreams.fromString(text));
    lexer.removeErrorListeners();
    int lastLine = 0;
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      if (token.getType() != SEMICOLON) {
        if (!in.isEmpty() && DECLARERS.contains(in.get(in.size() - 1).getType())) {
          declared.add(Spelling.key(token.getText()));
        }
        in.add((CommonToken) token);
      } else if (token.getLine() > lastLine) {
        skipLine(lexer);
      }
      lastLine = token.getLine();
    }
  }

  /** Unlexed, so that nothing in a comment can open another that runs on past its line. */
  private static void skipLine(RulesLexer lexer) {
    CharStream input = lexer.getInputStream();
    while (input.LA(1) != '\n' && input.LA(1) != CharStream.EOF) {
      lexer.getInterpreter().consume(input);
    }
  }

  private void take(CommonToken token) {
    retype(token);
    int type = token.getType();
    if (brackets == 0) {
      if (type == COMMAND) {
        wanted = mostValues(glossary.commands(token.getText()));
      } else if (STRUCTURE.contains(type)) {
        wanted = -1;
        follow(type);
      } else if (wanted >= 0) {
        separate(token);
      }
    }
    brackets += OPENERS.contains(type) ? 1 : CLOSERS.contains(type) && brackets > 0 ? -1 : 0;
    out.add(token);
    if (type == RULE) {
      title();
    }
  }

  private void follow(int type) {
    if (type == RULE || (inBody && (type == IF || type == FOR) && !inHeading())) {
      blocks++;
    } else if (type == END) {
      blocks = Math.max(0, blocks - 1);
    }
    inBody = blocks > 0 && (inBody || type == THEN);
  }

  /** Whether the last RULE has yet to reach its THEN. */
  private boolean inHeading() {
    for (int i = out.size() - 1; i >= 0 && !BEFORE_STATEMENT.contains(out.get(i).getType()); i--) {
      if (out.get(i).getType() == RULE) {
        return true;
      }
    }
    return false;
  }

  private void retype(CommonToken token) {
    if (last() == DOT && Character.isLetter(token.getText().charAt(0))) {
      token.setType(NAME);
    } else if (token.getType() == ELSE && brackets == 0 && isNext(IF, token)) {
      token.setType(ELSEIF);
      next++;
    } else if (token.getType() == NAME) {
      if (isNext(NAME, token) && glossary.isConstant(token.getText() + in.get(next).getText())) {
        token.setText(token.getText() + " " + in.get(next++).getText());
      } else if (isNext(OPEN, token) && Queries.NAMES.contains(Spelling.key(token.getText()))) {
        token.setType(QUERY);
      } else if (inBody && brackets == 0 && isCommand(token)) {
        token.setType(COMMAND);
      }
    }
  }

  private boolean isCommand(Token token) {
    if (BEFORE_STATEMENT.contains(last())) {
      return true;
    }
    if (last() != COMMAND && !VALUE_ENDS.contains(last())) {
      return false;
    }
    boolean newLine = token.getLine() > out.get(out.size() - 1).getLine();
    boolean command = !glossary.commands(token.getText()).isEmpty();
    if (glossary.isValue(token.getText()) || declared.contains(Spelling.key(token.getText()))) {
      return command && (newLine || wanted <= 0);
    }
    return command || (newLine && wanted <= 0);
  }

  private void separate(CommonToken token) {
    if (last() == COMMAND || last() == COMMA) {
      wanted = Math.max(0, wanted - 1);
    } else if (VALUE_ENDS.contains(last()) && beginsValue(token)) {
      CommonToken comma = new CommonToken(token);
      comma.setType(COMMA);
      out.add(comma);
      wanted = Math.max(0, wanted - 1);
    }
  }

  /** In {@code VAR_SET 1 -5} the minus is a sign, and in {@code SETSPD SPD -5} it subtracts. */
  private boolean beginsValue(Token token) {
    Token before = out.get(out.size() - 1);
    boolean apart = wanted > 0 && token.getStartIndex() > before.getStopIndex() + 1;
    return switch (token.getType()) {
      case MINUS ->
          apart && next < in.size() && in.get(next).getStartIndex() == token.getStopIndex() + 1;
      case OPEN -> apart && mostValues(glossary.values(before.getText())) == 0;
      default -> VALUE_STARTS.contains(token.getType());
    };
  }

  /** Joins all that stands between RULE and the rule's first keyword on one line. */
  private void title() {
    CommonToken title = null;
    StringBuilder text = new StringBuilder();
    while (next < in.size() && !endsTitle() && (title == null || isOnLineOf(title))) {
      CommonToken part = in.get(next++);
      if (title == null) {
        title = part;
      } else if (part.getStartIndex() > in.get(next - 2).getStopIndex() + 1) {
        text.append(' ');
      }
      text.append(part.getType() == STRING ? Spelling.unquoted(part.getText()) : part.getText());
    }
    if (title != null) {
      title.setType(TITLE);
      title.setText(text.toString());
      out.add(title);
    }
  }

  private boolean endsTitle() {
    int type = in.get(next).getType();
    boolean loop = type == FOR && next + 1 < in.size() && in.get(next + 1).getType() == EACH;
    return loop || TITLE_ENDS.contains(type) || in.get(next - 1).getType() == STRING;
  }

  private boolean isOnLineOf(Token token) {
    return in.get(next).getLine() == token.getLine();
  }

  private boolean isNext(int type, Token token) {
    return next < in.size() && in.get(next).getType() == type && isOnLineOf(token);
  }

  private int last() {
    return out.isEmpty() ? Token.EOF : out.get(out.size() - 1).getType();
  }

  private static int mostValues(List<Word> words) {
    return words.stream().mapToInt(word -> word.takes().size()).max().orElse(0);
  }
}
