package org.salient.orders.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.State;
import org.salient.script.Type;
import org.salient.script.Vocabulary;
import org.salient.script.Words;
import org.salient.words.Subject;
import org.salient.words.Viewpoint;

/** The dialect of standing orders. It has no memory and no dice, so an answer can be re-checked. */
@Component
public final class OrderWords implements Vocabulary {
  static final String DIALECT = "orders";

  @Override
  public void define(Words words) {
    words.dialect(
        DIALECT,
        "A standing order. Its rules are followed once for each choice of the decision.",
        State.class,
        Viewpoint.class,
        Subject.class,
        Scorecard.class);
    Words.Section<Scorecard> card = words.section("Standing orders", Scorecard.class);
    card.command(
        "score",
        "Adds to the choice's score. Those above 0 are taken, the best first.",
        Scorecard::add,
        Type.NUMBER);
    card.command(
        "forbid",
        "Leaves the choice alone, unless nothing else will do.",
        (it, command) -> it.forbid());
    card.command("ask", "Puts the whole decision to the player.", (it, command) -> it.ask());
    card.number(
        "committed",
        "How many of the side's aircraft have flown to the choice's hex already.",
        Scorecard::committed);
  }
}
