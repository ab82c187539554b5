package org.salient.air.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.air.Bombing;
import org.salient.model.map.Country;
import org.salient.model.map.Place;

/** What there is to bomb in one state, and what bombing has done to it in this turn. */
final class Ruins implements Bombing {
  private static final String TABLE = "air.bombing";

  private final State state;
  private final Board board;
  private final Map<Power, List<Target>> targets = new HashMap<>();
  private long hash;

  static final Derived<Ruins> KEY = Derived.of("air.ruins", Ruins::new);

  private Ruins(State state) {
    this.state = state;
    board = Board.of(state);
  }

  static Ruins of(State state) {
    return state.get(KEY);
  }

  static void repair(Editor editor) {
    editor.table(TABLE).keySet().forEach(hex -> editor.set(TABLE, hex, null));
  }

  @Override
  public int lost(int hex, String kind) {
    return state.get(TABLE, Words.name(state, hex)).get(kind).asInt(0);
  }

  @Override
  public void inflict(Editor editor, Power attacker, int hex, int points) {
    List<Target> there =
        board.powers().enemies(attacker).stream()
            .flatMap(victim -> intact(victim).stream())
            .filter(target -> target.hex() == hex)
            .toList();
    hit(editor, there, points);
  }

  @Override
  public List<Target> intact(Power victim) {
    if (hash != state.hash()) {
      hash = state.hash();
      targets.clear();
    }
    return targets.computeIfAbsent(victim, this::survey);
  }

  private List<Target> survey(Power victim) {
    List<Target> printed = new ArrayList<>();
    for (Place place : board.map().places()) {
      if (place.factories() + place.oil() > 0
          && board.controllerIndex(place.hex()) == victim.index()) {
        printed.add(new Target(place.hex(), FACTORIES, workingFactories(place, victim)));
        printed.add(new Target(place.hex(), OIL, place.oil()));
      }
    }
    return state.query(TARGETS, victim, printed).stream()
        .map(it -> new Target(it.hex(), it.kind(), it.points() - lost(it.hex(), it.kind())))
        .filter(it -> it.points() > 0)
        .toList();
  }

  private int workingFactories(Place place, Power holder) {
    String country = board.map().country(place.hex()).map(Country::id).orElse("");
    boolean own =
        board.owner(place.hex()).filter(holder::equals).isPresent()
            && !board.status(country).equals(Control.CONQUERED);
    return own ? place.factories() : place.redFactories();
  }

  /** Lets points fall on a hex, and tells how many fell on each kind of target. */
  Map<String, Integer> hit(Editor editor, List<Target> there, int points) {
    Map<String, Integer> hits = new LinkedHashMap<>();
    int left = points;
    for (Target target : there) {
      int share = Math.min(left, target.points());
      if (share > 0) {
        left -= share;
        hits.merge(target.kind(), share, Integer::sum);
        String hex = Words.name(state, target.hex());
        int total = lost(target.hex(), target.kind()) + share;
        editor.set(TABLE, hex, state.get(TABLE, hex).with(target.kind(), total));
      }
    }
    return hits;
  }
}
