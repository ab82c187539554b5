package org.salient.host;

import java.util.function.UnaryOperator;
import org.salient.api.ai.Level;

/** An AI and its level, written as {@code default:easy}, or as the id alone for its best play. */
public record AiName(String id, Level level) {

  /**
   * Reads a name. The id is not looked up.
   *
   * @throws org.salient.api.data.BadInputException if the level is unknown
   */
  public static AiName parse(String typed) {
    int colon = typed.lastIndexOf(':');
    return colon < 0
        ? new AiName(typed, Level.HARD)
        : new AiName(typed.substring(0, colon), Level.named(typed.substring(colon + 1)));
  }

  /** A typed name as it is kept, with its id looked up by the function. */
  public static String resolve(String typed, UnaryOperator<String> ids) {
    AiName name = parse(typed);
    return new AiName(ids.apply(name.id), name.level).toString();
  }

  @Override
  public String toString() {
    return level == Level.HARD ? id : id + ":" + level.id();
  }
}
