package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;

/** Surprise points, and the leaf in which they are spent one purchase at a time. */
final class Surprise {
  static final String SHIFT = "shift";
  static final String EVADE = "evade";
  static final String AIR = "air";
  static final String TARGET = "target";
  static final String TYPE = "type";

  private static final String AWARDED = "naval-surprise-points";
  private static final String AVOID = "avoid";
  private static final String KEEP = "keep";

  /** The expected loss at which advice would rather not fight. */
  private static final double BAD_FIGHT = -1;

  private final Battle battle;
  private final Forecast forecast;
  private final String side;

  private Surprise(Battle battle, String side) {
    this.battle = battle;
    this.side = side;
    forecast = new Forecast(battle);
  }

  /**
   * Gives the side with the higher score the difference, unless war has just taken it by surprise.
   *
   * @param lead the attacker's score less the defender's
   */
  static void award(Editor editor, Battle battle, int lead) {
    String side = lead > 0 ? battle.attacker() : battle.defender();
    Power enemy = battle.leader(battle.opponent(side));
    Impulse impulse = Impulse.of(editor);
    if (!battle.engaged(side).stream().allMatch(unit -> impulse.isSurprised(unit, enemy))) {
      battle.put(editor, side, Battle.SURPRISE, Math.abs(lead));
    }
    String text =
        battle.surprise(side) == 0
            ? "Neither side has surprise."
            : "%s has %s."
                .formatted(
                    battle.leader(side).name(),
                    Phrases.count(battle.surprise(side), "surprise point"));
    battle.announce(editor, Event.of(AWARDED, text));
  }

  static void spend(Play play) {
    Battle battle = Battle.of(play);
    battle.sides().stream()
        .filter(side -> battle.surprise(side) > 0)
        .findFirst()
        .ifPresent(side -> new Surprise(battle, side).buy(play));
  }

  private int cost(String purchase) {
    int base = battle.sea.tables.figure("surprise", purchase);
    return purchase.equals(AVOID)
        ? battle.state.query(NavalCombat.AVOID_COST, new SeaBattle.Fleet(battle, side), base)
        : base;
  }

  private boolean canFire(String who) {
    NavalCombat combat = NavalCombat.of(battle.state);
    List<String> types = battle.isInPort() ? List.of(SeaBattle.AIR) : forecast.types();
    return types.stream().anyMatch(type -> !combat.salvoes(who, type).isEmpty());
  }

  private List<Option> offers() {
    String enemy = battle.opponent(side);
    boolean atSea = !battle.isInPort();
    boolean dogfight = !battle.flyers(side).isEmpty() && !battle.flyers(enemy).isEmpty();
    List<Option> offers = new ArrayList<>();
    offer(offers, canFire(side), SHIFT, "Improve your fire by a column");
    offer(offers, canFire(enemy), EVADE, "Worsen the enemy's fire by a column");
    offer(offers, canFire(side), TARGET, "Choose the target of one more hit");
    offer(offers, dogfight, AIR, "Add 1 to your air-to-air strength");
    boolean choice = atSea && battle.bought(side, TYPE) == 0 && forecast.types().size() > 1;
    offer(offers, choice, TYPE, "Choose the type of combat");
    offer(offers, true, AVOID, "Avoid combat");
    offers.add(Option.of(KEEP, "Spend no more"));
    return offers;
  }

  private void offer(List<Option> offers, boolean useful, String purchase, String label) {
    if (useful && cost(purchase) <= battle.surprise(side)) {
      offers.add(Option.of(purchase, label).with("cost", cost(purchase)));
    }
  }

  private void buy(Play play) {
    List<Option> offers = offers();
    if (offers.size() == 1) {
      return;
    }
    String buyer = side;
    String prompt =
        "You have %s in %s."
            .formatted(Phrases.count(battle.surprise(side), "surprise point"), battle.where());
    Decision decision =
        battle
            .decision(Naval.SURPRISE, side, prompt, Form.pickOne(offers))
            .orElse(Answer.one(best(offers.stream().map(Option::id).toList())))
            .previewedBy(
                (state, answer) -> new Surprise(Battle.of(state), buyer).preview(answer.option()));
    String purchase = play.ask(decision).option();
    if (purchase.equals(AVOID)) {
      String text = battle.leader(side).name() + " avoids combat in " + battle.where() + ".";
      battle.report(play, Event.of(Naval.SURPRISE, text));
      play.exit(battle.isInPort() ? PortStrikes.RAID : Rounds.ROUND);
    } else if (!purchase.equals(KEEP)) {
      battle.put(play, side, Battle.SURPRISE, battle.surprise(side) - cost(purchase));
      battle.addBought(play, side, purchase, 1);
      play.again();
    }
  }

  /** Avoids a fight that all the points could not save, and else buys what gains most. */
  private String best(List<String> open) {
    String type = forecast.likelyType();
    String enemy = battle.opponent(side);
    int columns = battle.surprise(side) / cost(SHIFT);
    double shifted = forecast.harm(side, type, columns) - forecast.harm(enemy, type, 0);
    double evaded = forecast.harm(side, type, 0) - forecast.harm(enemy, type, -columns);
    double fought = Math.max(shifted, evaded);
    if (open.contains(TYPE)
        && forecast.balance(side, forecast.bestType(side)) > Math.max(0, fought)) {
      return TYPE;
    } else if (open.contains(AVOID) && (fought < BAD_FIGHT || (!canFire(side) && canFire(enemy)))) {
      return AVOID;
    }
    return Stream.of(shifted >= evaded ? SHIFT : EVADE, SHIFT, EVADE, KEEP)
        .filter(open::contains)
        .findFirst()
        .orElseThrow();
  }

  private Preview preview(String purchase) {
    return switch (purchase) {
      case AVOID -> Preview.of("No combat");
      case SHIFT -> forecast.preview(forecast.likelyType(), side, 1);
      case EVADE -> forecast.preview(forecast.likelyType(), battle.opponent(side), -1);
      case TYPE -> forecast.preview(forecast.bestType(side), side, 0);
      default -> forecast.preview();
    };
  }
}
