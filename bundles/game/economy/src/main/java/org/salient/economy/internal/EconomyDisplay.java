package org.salient.economy.internal;

import java.util.List;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.economy.internal.build.Budget;
import org.salient.economy.internal.plan.Industry;
import org.salient.economy.internal.plan.Multiples;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Power;
import org.salient.model.economy.Item;

/**
 * The economy in the status panel and on hexes. Clients ask after every order, so nothing is
 * routed.
 */
final class EconomyDisplay {
  private EconomyDisplay() {}

  static void register(Registrar registrar) {
    Display.FIGURES.add(registrar, EconomyDisplay::figures);
    Display.HEX_NOTES.add(registrar, EconomyDisplay::hexNotes);
  }

  private static List<Note> figures(State state, Power power) {
    Budget budget = Budget.of(state, power);
    Note multiple =
        Note.of("Production multiple", Multiples.text(Multiples.of(state, power).value()))
            .hint("The build points that each working factory gives.");
    if (budget.turn() == 0) {
      return List.of(multiple);
    }
    boolean spending = budget.turn() == state.turn();
    return List.of(
        multiple,
        Note.of(
                "Build points",
                spending ? budget.points() + " of " + budget.income() : "" + budget.income())
            .hint(
                spending
                    ? "What is left to spend in this turn."
                    : "What it had to spend last turn."));
  }

  /** The map shows what it prints; this tells what has changed. */
  private static List<Note> hexNotes(State state, int hex) {
    return Industry.assets(state).stream()
        .filter(item -> item.hex() == hex && item.is(Item.STOPPED))
        .map(item -> Note.of(item.name(), item.get("reason").asText()).warning())
        .toList();
  }
}
