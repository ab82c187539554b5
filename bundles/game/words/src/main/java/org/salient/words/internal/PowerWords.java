package org.salient.words.internal;

import static org.salient.script.Type.NUMBER;
import static org.salient.script.Type.TEXT;
import static org.salient.script.Type.TRUTH;
import static org.salient.words.WarWords.POWER;

import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Calendar;
import org.salient.model.Impulse;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.economy.Production;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics;
import org.salient.script.Words;

/** The date, and the powers with their wars and economies. */
public final class PowerWords {
  private PowerWords() {}

  public static void define(Words words) {
    date(words.section("The date", State.class));
    Words.Section<State> powers = words.section("Powers", State.class);
    wars(powers);
    standing(powers);
  }

  private static void date(Words.Section<State> words) {
    words.number("turn", "The turn, counted from 1. It is 0 during set-up.", State::turn);
    words.number(
        "turns_left", "The turns after this one.", it -> Calendar.of(it).turns() - it.turn());
    words.number("year", "The year, such as 1941.", it -> Calendar.of(it).year(it.turn()));
    words.number(
        "month",
        "The turn's first month: 1, 3, 5, 7, 9 or 11.",
        it -> 2 * Calendar.of(it).period(it.turn()) + 1);
    words.number(
        "impulse",
        "The impulse of this turn, counting both sides'.",
        it -> Impulse.of(it).number());
    words.number(
        "end_chance",
        "The chance in percent that the turn ends after this impulse.",
        it -> Impulse.of(it).endChance());
  }

  private static void wars(Words.Section<State> words) {
    words.value("powers", POWER.list(), "The major powers in play.", it -> Powers.of(it).inPlay());
    words.function("side", POWER, TEXT, "Its side, such as \"axis\".", (it, power) -> power.side());
    words.function(
        "war_between",
        POWER,
        POWER,
        TRUTH,
        "Whether the two are at war.",
        (it, a, b) -> Powers.of(it).atWar(a, b));
    words.function(
        "enemies",
        POWER,
        POWER.list(),
        "The powers that it is at war with.",
        (it, power) -> Powers.of(it).enemies(power));
    words.function(
        "belligerent",
        POWER,
        TRUTH,
        "Whether it is at war with any power.",
        (it, power) -> !Powers.of(it).isNeutral(power));
    words.function(
        "pact_between",
        POWER,
        POWER,
        TRUTH,
        "Whether the two have a neutrality pact.",
        (it, a, b) -> Politics.isOn(it) && Diplomacy.of(it).havePact(a, b));
    words.function(
        "fallen",
        POWER,
        TRUTH,
        "Whether it has lost its chief home country.",
        (it, power) -> Politics.isOn(it) && Diplomacy.of(it).hasFallen(power));
    words
        .function(
            "us_option",
            TEXT,
            TRUTH,
            "Whether this US entry option is in force.",
            (it, id) -> holds(it, "option", id))
        .costs(Costs.TRACE);
    words
        .function(
            "claimed",
            TEXT,
            TRUTH,
            "Whether this claim has been met.",
            (it, id) -> holds(it, "claimed", id))
        .costs(Costs.TRACE);
  }

  private static boolean holds(State state, String condition, String id) {
    return Politics.isOn(state)
        && Diplomacy.of(state)
            .holds(Powers.of(state).inPlay().get(0), Data.map(condition, Names.fold(id)));
  }

  private static void standing(Words.Section<State> words) {
    words
        .function(
            "objectives_held",
            POWER,
            NUMBER,
            "The objectives that its side holds.",
            (it, power) -> Score.of(it).heldBy(power.side()).size())
        .costs(Costs.TRACE);
    words
        .function(
            "lead",
            POWER,
            NUMBER,
            "Its side's points less the other's.",
            (it, power) -> Score.of(it).lead(power.side()))
        .costs(Costs.TRACE);
    words
        .function(
            "production",
            POWER,
            NUMBER,
            "The build points that it would produce now. This word is slow.",
            (it, power) -> Production.of(it).plan(power).buildPoints())
        .costs(Costs.PRODUCTION_PLAN);
    words.function(
        "build_points",
        POWER,
        NUMBER,
        "The build points that it has not spent.",
        (it, power) -> Production.of(it).pointsLeft(power));
  }
}
