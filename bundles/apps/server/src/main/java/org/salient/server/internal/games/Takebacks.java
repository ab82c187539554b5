package org.salient.server.internal.games;

import static org.salient.server.internal.http.Problem.Code.STALE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.api.decision.Refusal;
import org.salient.host.Game;
import org.salient.host.RefusedException;
import org.salient.server.internal.json.TableJson;

/** Undo between people: when it needs consent, and the one wish that waits for it. */
public final class Takebacks {
  /** It lapses as soon as the game leaves its position. */
  private record Wish(String seat, int position, List<String> awaiting) {}

  private final Game game;
  private final Deputies deputies;
  private final Supplier<Terms> terms;
  private final Postbox postbox;
  private @Nullable Wish wish;

  Takebacks(Game game, Deputies deputies, Supplier<Terms> terms, Postbox postbox) {
    this.game = game;
    this.deputies = deputies;
    this.terms = terms;
    this.postbox = postbox;
  }

  /**
   * Takes back a seat's last answer, or asks for the consent that this needs.
   *
   * @param holds which seats the asker speaks for
   */
  public void ask(String seat, Predicate<String> holds) {
    Optional<String> objection = objection(seat);
    if (objection.isPresent()) {
      throw new RefusedException(objection.get());
    }
    settle(new Wish(seat, game.summary().entries(), consenters(seat)), holds);
  }

  /** Gives a seat's word on the wish. The seat that made it can withdraw it. */
  public void consent(String seat, boolean agrees, Predicate<String> holds) {
    Wish waiting =
        waiting()
            .filter(it -> it.awaiting.contains(seat) || it.seat.equals(seat))
            .orElseThrow(() -> STALE.because("No undo is waiting for this seat's word."));
    if (agrees) {
      settle(waiting, holds);
    } else {
      wish = null;
    }
  }

  private void settle(Wish asked, Predicate<String> agreed) {
    List<String> awaiting = asked.awaiting.stream().filter(agreed.negate()).toList();
    wish = awaiting.isEmpty() ? null : new Wish(asked.seat, asked.position, awaiting);
    if (awaiting.isEmpty()) {
      List<String> seats = new ArrayList<>(inTheWay(asked.seat));
      seats.add(0, asked.seat);
      for (int i = seats.size() - 1; i >= 0; i--) {
        int position = game.summary().entries();
        game.undo(seats.get(i));
        game.undone(position).values().forEach(deputies.book()::strike);
      }
      deputies.takeBack(asked.seat);
    }
  }

  private Optional<Wish> waiting() {
    return Optional.ofNullable(wish).filter(it -> it.position == game.summary().entries());
  }

  /** The seats of the later answers that must go too, oldest first. Allies' alone need not. */
  private List<String> inTheWay(String seat) {
    List<String> answers = game.undoable();
    int last = answers.lastIndexOf(seat);
    return last < 0 || game.undoObjection(seat).isEmpty()
        ? List.of()
        : answers.subList(last + 1, answers.size());
  }

  private Optional<String> objection(String seat) {
    if (terms.get().undo().equals(Terms.NEVER)) {
      return Optional.of("In this game nothing is undone.");
    }
    List<String> others = inTheWay(seat);
    boolean canConsent = others.stream().noneMatch(postbox::isElsewhere);
    return !others.isEmpty() && canConsent && TableJson.people(game.summary()).containsAll(others)
        ? Optional.empty()
        : game.undoObjection(seat).map(Refusal::reason);
  }

  private List<String> consenters(String seat) {
    List<String> opponents =
        terms.get().undo().equals(Terms.CONSENT)
            ? TableJson.opponents(game.summary(), seat)
            : List.of();
    return Stream.concat(inTheWay(seat).stream(), opponents.stream()).distinct().toList();
  }

  /** What undo would do for each person's seat among some that one viewer has. */
  List<Data> prospects(List<String> seats) {
    return TableJson.people(game.summary()).stream()
        .filter(seats::contains)
        .map(seat -> prospect(seat, seats))
        .toList();
  }

  private Data prospect(String seat, List<String> held) {
    Optional<String> objection = objection(seat);
    boolean asks = objection.isEmpty() && !held.containsAll(consenters(seat));
    return Data.map(
        "seat",
        seat,
        "possible",
        objection.isEmpty(),
        "reason",
        objection.orElse(null),
        "needsConsent",
        asks ? true : null);
  }

  /** The wish that waits, or null data. */
  Data toData() {
    return waiting()
        .map(
            it ->
                Data.map(
                    "seat",
                    it.seat,
                    "awaiting",
                    it.awaiting,
                    "answers",
                    1 + inTheWay(it.seat).size()))
        .orElse(Data.NULL);
  }
}
