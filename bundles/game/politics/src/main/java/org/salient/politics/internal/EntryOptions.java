package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.politics.Politics;

/** The USA's choice of steps short of war. */
final class EntryOptions {
  private EntryOptions() {}

  /** Every option that the chits might allow is listed, so that the question tells nothing. */
  static void run(Play play) {
    Entry entry = new Entry(play);
    List<Option> options = new ArrayList<>();
    options.add(Option.of(Answer.DONE.option(), "No more options this turn"));
    entry
        .options()
        .forEach(
            (id, row) -> {
              if (!entry.isInForce(id)
                  && (!row.has("after") || entry.isInForce(row.get("after").asText()))
                  && shortfall(entry, row, entry::ceiling).isEmpty()) {
                options.add(option(entry, id, row));
              }
            });
    String prompt = "Does the USA take an entry option? Each may move a chit to tension.";
    Answer answer =
        play.ask(
            Questions.pickOne(play, Politics.ENTRY_OPTION, entry.power(), prompt, options)
                .checkedBy(EntryOptions::objection));
    if (!answer.isDone()) {
      take(play, entry, answer.option());
      play.again();
    }
  }

  private static Option option(Entry entry, String id, Data row) {
    String where = row.has("pool") ? entry.name(row.get("pool").asText()) : "every Axis power";
    String tension = row.has(Entry.TENSION) ? " and tension " + row.get(Entry.TENSION).asInt() : "";
    String text =
        "%s It needs entry %d%s against %s."
            .formatted(row.get("text").asText(), row.get("level").asInt(), tension, where);
    return Option.of(id, row.get("name").asText())
        .with("text", text)
        .with("level", row.get("level").asInt())
        .with("pool", row.get("pool").asText(""));
  }

  private static Optional<String> objection(State state, Answer answer) {
    Entry entry = new Entry(state);
    return answer.isDone()
        ? Optional.empty()
        : shortfall(entry, entry.rules().get("options").get(answer.option()), entry::level);
  }

  private static Optional<String> shortfall(
      Entry entry, Data row, BiFunction<String, String, Integer> levels) {
    for (String pool : pools(entry, row)) {
      for (String kind : List.of(Entry.ENTRY, Entry.TENSION)) {
        int needed = row.get(kind.equals(Entry.ENTRY) ? "level" : kind).asInt(0);
        int level = levels.apply(pool, kind);
        if (level < needed) {
          return Optional.of(
              "%s needs %s %d against %s, and it is %d."
                  .formatted(row.get("name").asText(), kind, needed, entry.name(pool), level));
        }
      }
    }
    return row.has("pool") && !entry.openPools().contains(row.get("pool").asText())
        ? Optional.of("That pool is not in play.")
        : Optional.empty();
  }

  private static List<String> pools(Entry entry, Data row) {
    return row.has("pool") ? List.of(row.get("pool").asText()) : entry.openPools();
  }

  private static void take(Play play, Entry entry, String id) {
    Data row = entry.rules().get("options").get(id);
    Records.set(play, Entry.OPTION, id, true);
    String text = "US entry option: " + row.get("name").asText() + ". " + row.get("text").asText();
    if (play.roll("entry-option", Rules.DIE) <= row.get("provokes").asInt(0)) {
      String pool =
          Collections.max(
              pools(entry, row),
              Comparator.comparingInt(it -> entry.pile(it, Entry.ENTRY).count(play)));
      OptionalInt chit = entry.pile(pool, Entry.ENTRY).take(play);
      if (chit.isPresent()) {
        entry.pile(pool, Entry.TENSION).add(play, chit.getAsInt());
        text += " A chit moves to tension against " + entry.name(pool) + ".";
      }
    }
    play.emit(
        Event.of(Politics.OPTION_TAKEN, text).with("power", entry.power().id()).with("option", id));
  }

  /** War needs tension as well as entry, so the first option that can be had is worth having. */
  static Optional<Answer> advise(State state, Decision decision) {
    return decision.form().options().stream()
        .map(option -> Answer.one(option.id()))
        .filter(answer -> !answer.isDone() && objection(state, answer).isEmpty())
        .findFirst()
        .or(() -> Optional.of(Answer.DONE));
  }
}
