package org.salient.staff.internal.script;

import static org.salient.script.Type.NUMBER;
import static org.salient.script.Type.TEXT;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;
import org.salient.ai.Behaviour;
import org.salient.ai.Dial;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Names;
import org.salient.model.Power;
import org.salient.model.map.Country;
import org.salient.script.Memory;
import org.salient.script.Type;
import org.salient.script.Vocabulary;
import org.salient.script.Words;
import org.salient.staff.internal.GeneralStaff;
import org.salient.words.Hex;
import org.salient.words.Subject;
import org.salient.words.Viewpoint;
import org.salient.words.WarWords;

/** The dialect of strategy scripts, and the commands that they give to the staff. */
@Component
public final class StrategyWords implements Vocabulary {
  static final String DIALECT = "strategy";
  static final String CHOOSING = "choosing";

  private static final Type<String> PLAN = Type.of("plan", String.class, id -> id);
  private static final Type<String> DIAL = Type.of("dial", String.class, id -> id);
  private static final Type<String> BEHAVIOUR = Type.of("behaviour", String.class, id -> id);

  @Override
  public void define(Words words) {
    words.dialect(
        DIALECT,
        "A computer player's strategy. Rules with no `WHEN` are followed once in each step in which the power decides.",
        State.class,
        Viewpoint.class,
        Amendments.class,
        Memory.class,
        RandomGenerator.class);
    words.occasion(
        DIALECT,
        CHOOSING,
        WarWords.DECISION,
        "For each choice of such a decision. Where units are assigned, a choice is a unit with a target.",
        Subject.class,
        Rating.class);
    doctrine(words.section("Plans and doctrine", Amendments.class));
    Words.Section<Rating> rating = words.section("Scoring choices", Rating.class);
    rating.command(
        "score",
        "Adds to the choice's score. The best score above 0 is taken.",
        Rating::add,
        NUMBER);
    rating.command(
        "forbid", "Rules the choice out, for the staff too.", (it, command) -> it.forbid());
    rating.command(
        "because",
        "Gives the reason that players see if the choice is taken.",
        (it, command) -> it.explain(command.get(0, TEXT)),
        TEXT);
    checks(words.section("Plans and doctrine", Content.class));
  }

  private static void doctrine(Words.Section<Amendments> words) {
    words.value("plan", PLAN, "The plan in force.", Amendments::plan);
    words.command(
        "plan",
        "Changes to one of the doctrine's `plans`, until another is chosen.",
        (it, command) -> it.adopt(command.get(0, PLAN), command),
        PLAN);
    setting(words, "dial", "dials", DIAL, id -> id, "Sets a dial.");
    setting(
        words,
        "weight",
        "weights",
        BEHAVIOUR,
        id -> id,
        "Multiplies a behaviour's scores; 0 silences it.");
    setting(
        words,
        "objective",
        "objectives",
        WarWords.HEX,
        Hex::toString,
        "Multiplies the worth of a place.");
    setting(
        words,
        "offensive",
        "offensives",
        WarWords.COUNTRY,
        Country::id,
        "Sets the worth of clearing any hex of a country.");
    setting(
        words,
        "build",
        "builds",
        TEXT,
        Names::fold,
        "Sets the weight of a type or class of unit in what it builds.");
    setting(
        words,
        "lend",
        "lends",
        WarWords.POWER,
        Power::id,
        "Sets the percentage of its build points that it lends to an ally.");
    words.names(PLAN, (it, name) -> Names.fold(name));
    words.names(DIAL, (it, name) -> Names.resolve("dial", name, dials(it.behaviours())));
    words.names(BEHAVIOUR, (it, name) -> Names.resolve("behaviour", name, ids(it.behaviours())));
  }

  private static <T> void setting(
      Words.Section<Amendments> words,
      String name,
      String section,
      Type<T> key,
      Function<T, String> id,
      String help) {
    words
        .command(
            name,
            help,
            (it, command) -> it.set(section, id.apply(command.get(0, key)), command),
            key,
            NUMBER)
        .costs(100);
  }

  /** The content that names are checked against has the script's own doctrine on top. */
  private static void checks(Words.Section<Content> words) {
    words.names(PLAN, (content, name) -> Amendments.resolvePlan(content.find("doctrine"), name));
    words.names(
        DIAL,
        (content, name) -> Names.resolve("dial", name, dials(new GeneralStaff().behaviours())));
    words.names(
        BEHAVIOUR,
        (content, name) -> Names.resolve("behaviour", name, ids(new GeneralStaff().behaviours())));
  }

  private static List<String> dials(Collection<Behaviour> behaviours) {
    return behaviours.stream().flatMap(each -> each.dials().stream()).map(Dial::id).toList();
  }

  private static List<String> ids(Collection<Behaviour> behaviours) {
    return behaviours.stream().map(Behaviour::id).toList();
  }
}
