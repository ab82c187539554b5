package org.salient.script.internal;

import org.antlr.v4.runtime.Token;
import org.salient.api.data.BadInputException;

/** A spot in a script, for messages. */
record Place(String file, int line, int column) {
  static Place of(String file, Token token) {
    return new Place(file, token.getLine(), token.getCharPositionInLine() + 1);
  }

  BadInputException error(String cause) {
    return new BadInputException(file + ", line " + line + ", column " + column + ": " + cause);
  }

  /** Adds this place to a fault that a word's code has found. */
  BadInputException blame(BadInputException fault) {
    return error(String.valueOf(fault.getMessage()));
  }
}
