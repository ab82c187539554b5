package org.salient.air.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.Distribution;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.AntiAir;
import org.salient.model.air.Raid;
import org.salient.model.map.Place;

/** Anti-air fire. */
final class Flak implements AntiAir {
  private static final Distribution<Integer> DIE = Distribution.die(10).map(face -> face - 1);

  private final State state;
  private final AirTables.Barrages table;
  private final Map<AirTables.Dice, Distribution<Integer>> points = new HashMap<>();

  private record Outcome(List<Unit> survivors, int factorsLost) implements Barrage {}

  Flak(State state) {
    this.state = state;
    table = AirTables.of(state).flak();
  }

  /** The flak that a raid meets. Surprised gunners have half of it. */
  static int over(State state, Raid raid) {
    Board board = Board.of(state);
    Impulse impulse = Impulse.of(state);
    Power raider = raid.power();
    int halves = 0;
    for (Unit unit : board.unitsAt(raid.hex())) {
      if (unit.isLand() && board.powers().atWar(raider, unit.power())) {
        halves += unit.rating(Air.ANTI_AIR) * (impulse.isSurprised(unit, raider) ? 1 : 2);
      }
    }
    if (state.local(Sorties.MISSION).asText("").equals(Air.STRATEGIC_BOMBING)) {
      int factories = board.map().place(raid.hex()).map(Place::factories).orElse(0);
      boolean surprised =
          board
              .controller(raid.hex())
              .filter(it -> impulse.isSurprised(it.id(), raider))
              .isPresent();
      halves += factories * AirTables.of(state).flak().factory() * (surprised ? 1 : 2);
    }
    return state.query(FLAK, raid, (halves + 1) / 2);
  }

  @Override
  public Distribution<Integer> chances(int flak, int bombers, int shift) {
    return CombatRoll.of(Air.ANTI_AIR, onTable(flak, bombers, shift)).chances(state);
  }

  private Distribution<Integer> onTable(int flak, int bombers, int shift) {
    long reached = table.columns().stream().filter(it -> it.factors() <= flak).count();
    long column = reached - 1 + shift + table.crowds().stream().filter(it -> it <= bombers).count();
    if (reached == 0 || column < 0) {
      return Distribution.certain(0);
    }
    int last = table.columns().size() - 1;
    return points.computeIfAbsent(table.columns().get((int) Math.min(last, column)), Flak::roll);
  }

  private static Distribution<Integer> roll(AirTables.Dice dice) {
    Comparator<Integer> order = dice.best() ? Comparator.reverseOrder() : Comparator.naturalOrder();
    Distribution<List<Integer>> kept = Distribution.certain(List.of());
    for (int i = 0; i < dice.count(); i++) {
      kept =
          kept.flatMap(
              soFar ->
                  DIE.map(
                      face ->
                          Stream.concat(soFar.stream(), Stream.of(face))
                              .sorted(order)
                              .limit(dice.kept())
                              .toList()));
    }
    return Distribution.of(
        kept.map(faces -> faces.stream().mapToInt(Integer::intValue).sum()).outcomes().stream()
            .sorted(Comparator.comparingInt(each -> -each.outcome()))
            .toList());
  }

  @Override
  public Barrage fire(Play play, int flak, List<Unit> bombers, int shift) {
    if (flak <= 0 || bombers.isEmpty()) {
      return new Outcome(bombers, 0);
    }
    int total =
        CombatRoll.of(Air.ANTI_AIR, onTable(flak, bombers.size(), shift))
            .roll(
                play,
                () ->
                    "Flak of strength %d against %s, shifted by %d."
                        .formatted(flak, Words.units(bombers), shift),
                it -> Phrases.count(it, "point"));
    List<Unit> left = new ArrayList<>(bombers);
    List<Unit> destroyed = pick(play, left, total / table.destroy(), "is shot down");
    int rest = total % table.destroy();
    List<Unit> aborted = pick(play, left, rest / table.abort(), "turns back");
    int lost = left.isEmpty() ? 0 : rest % table.abort();
    List<String> effects = new ArrayList<>();
    destroyed.forEach(unit -> effects.add("shoots down " + unit.label()));
    aborted.forEach(unit -> effects.add("turns back " + unit.label()));
    if (lost > 0) {
      effects.add("spoils " + Phrases.count(lost, "bombing factor"));
    }
    String text =
        "Flak of strength %d %s.".formatted(flak, total == 0 ? "misses" : Phrases.series(effects));
    play.emit(Words.event(Air.ANTI_AIR, text, bombers).with("points", total));
    destroyed.forEach(unit -> Casualties.shootDown(play, unit));
    aborted.forEach(unit -> Casualties.turnBack(play, unit));
    return new Outcome(List.copyOf(left), lost);
  }

  /** Takes the owner's choice of so many bombers out of a list. */
  private static List<Unit> pick(Play play, List<Unit> bombers, int count, String fate) {
    List<Unit> picked = bombers.stream().sorted(Comparator.comparingInt(Wings::cost)).toList();
    if (count > 0 && count < bombers.size()) {
      Power power = bombers.get(0).power();
      Form form = Form.pickSome(picked.stream().map(Unit::option).toList(), count, count);
      String prompt =
          "Flak hits " + Phrases.count(count, "bomber") + ". Choose which " + fate + ".";
      Decision decision = Decision.of(Air.FLAK_LOSSES, Powers.of(play).seat(power), prompt, form);
      picked = Board.of(play).units(play.ask(decision.with("power", power.id())).options());
    }
    List<Unit> hit = picked.stream().limit(count).toList();
    bombers.removeAll(hit);
    return hit;
  }
}
