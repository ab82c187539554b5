package org.salient.cli.internal.play;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.salient.api.data.BadInputException;
import org.salient.cli.internal.catalog.Installation;
import org.salient.cli.internal.catalog.Turns;
import org.salient.host.RuleChange;
import org.salient.host.Scenario;

/** Reads {@code --toggle TURN:+ID} and {@code --toggle TURN:-ID}. */
final class Toggle {
  private static final Pattern FORM = Pattern.compile("([^:]+):\\s*([-+])(.+)");

  private Toggle() {}

  static RuleChange parse(String typed, Scenario scenario, Installation installed) {
    Matcher parts = FORM.matcher(typed);
    if (!parts.matches()) {
      throw new BadInputException(
          "--toggle takes TURN:+ID to switch a rule on or TURN:-ID for off, not '" + typed + "'.");
    }
    String rule = installed.rule(parts.group(3));
    RuleChange change = parts.group(2).equals("+") ? RuleChange.on(rule) : RuleChange.off(rule);
    return change.inTurn(Turns.parse(parts.group(1).strip(), scenario));
  }
}
