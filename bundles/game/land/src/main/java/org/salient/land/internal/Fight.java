package org.salient.land.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;

/** A declared attack as the state keeps it, from its declaration to its aftermath. */
record Fight(Board board, int hex, Data cell) {
  private static final String TABLE = "land.attacks";

  /** In the order of declaration. */
  static List<Fight> all(State state) {
    Board board = Board.of(state);
    return state.table(TABLE).entrySet().stream()
        .map(each -> new Fight(board, board.map().grid().parse(each.getKey()), each.getValue()))
        .sorted(Comparator.comparingInt(fight -> fight.cell.get("order").asInt()))
        .toList();
  }

  static Optional<Fight> at(State state, int hex) {
    Board board = Board.of(state);
    Data cell = state.get(TABLE, board.map().grid().name(hex));
    return cell.isNull() ? Optional.empty() : Optional.of(new Fight(board, hex, cell));
  }

  /** The fight that the steps of the fight loop are about. */
  static Fight current(State state) {
    return next(state).orElseThrow();
  }

  static Optional<Fight> next(State state) {
    return all(state).stream().findFirst();
  }

  /** A fight that is not yet in the state, with no attackers. */
  static Fight fresh(State state, int hex, Power leader) {
    int last = all(state).stream().mapToInt(it -> it.cell.get("order").asInt()).max().orElse(0);
    return new Fight(Board.of(state), hex, Data.map("order", last + 1, "power", leader.id()));
  }

  String name() {
    return board.map().grid().name(hex);
  }

  String place() {
    return board.map().describe(hex);
  }

  /** The power that makes the attackers' choices. */
  Power leader() {
    return board.powers().get(cell.get("power").asText());
  }

  /** Those that are still on the map. */
  List<Unit> attackers() {
    return units("units");
  }

  Optional<Unit> attackingHq() {
    return units("attacking-hq").stream().filter(hq -> !hq.isSpent()).findFirst();
  }

  /** An HQ that an earlier fight has made spent gives no support. */
  Optional<Unit> defendingHq() {
    return units("defending-hq").stream().filter(hq -> !hq.isSpent()).findFirst();
  }

  private List<Unit> units(String key) {
    List<Unit> units = new ArrayList<>();
    for (String id : cell.get(key).asTexts()) {
      board.find(id).filter(Unit::isOnMap).ifPresent(units::add);
    }
    return units;
  }

  /** The attack, unless no attacker is left. */
  Optional<Attack> attack() {
    List<Unit> attackers = attackers();
    if (attackers.isEmpty()) {
      return Optional.empty();
    }
    Attack bare = Attack.on(hex, attackers);
    Attack supported = attackingHq().map(bare::supportedBy).orElse(bare);
    return Optional.of(defendingHq().map(supported::opposedBy).orElse(supported));
  }

  @Nullable String table() {
    return cell.has("table") ? cell.get("table").asText() : null;
  }

  Optional<CombatResult> result() {
    return cell.has("result") ? Optional.of(CombatResult.of(cell.get("result"))) : Optional.empty();
  }

  boolean isCleared() {
    return cell.has("cleared");
  }

  Fight joinedBy(List<Unit> more) {
    return with(
        "units",
        Stream.concat(attackers().stream(), more.stream()).map(Unit::id).distinct().toList());
  }

  Fight supportedBy(Unit hq, boolean attacking) {
    return with(attacking ? "attacking-hq" : "defending-hq", hq.id());
  }

  Fight onTable(String table) {
    return with("table", table);
  }

  Fight decided(CombatResult result) {
    return with("result", result.toString()).with("cleared", result.clearsHex() ? true : null);
  }

  private Fight with(String key, @Nullable Object value) {
    return new Fight(board, hex, cell.with(key, value));
  }

  void save(Editor editor) {
    editor.set(TABLE, name(), cell);
  }

  void forget(Editor editor) {
    editor.set(TABLE, name(), null);
  }

  /** A question about this fight for one power. */
  Decision decision(String kind, Power power, String prompt, Form form) {
    return Decision.of(kind, board.powers().seat(power), prompt, form)
        .with("hex", name())
        .with("power", power.id());
  }
}
