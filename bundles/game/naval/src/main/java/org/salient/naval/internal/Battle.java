package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.model.Location;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** The naval combat under way, as the table {@code naval.battle} holds it. */
final class Battle implements SeaBattle {
  // Lists of units, each of which lasts one round.
  static final String PASSING = "passing";
  static final String DAMAGED = "damaged";
  static final String ABORTED = "aborted";
  static final String ENGAGED = "engaged";
  static final String SHAKEN = "shaken";
  static final String TURNED_BACK = "turned-back";

  // What is known of each side in one round.
  static final String SUBMARINES = "submarines";
  static final String ROLL = "roll";
  static final String NUMBER = "searchNumber";
  static final String FOUND = "found";
  static final String SURPRISE = "surprise";
  static final String FIGHTERS = "fighters";

  private static final String TABLE = "naval.battle";

  final State state;
  final Sea sea;

  private Battle(State state) {
    this.state = state;
    sea = Sea.of(state);
  }

  static Battle of(State state) {
    return new Battle(state);
  }

  /** Opens a battle that a unit has sought. A submarine that seeks one cannot hide at first. */
  static Battle begin(Editor editor, SeaArea area, Unit seeker) {
    editor.set(TABLE, "area", area.id());
    editor.set(TABLE, "attacker", seeker.power().side());
    editor.set(TABLE, "round", 1);
    Battle battle = of(editor);
    if (seeker.has(Ships.SUBMARINE)) {
      battle.put(editor, battle.attacker(), SUBMARINES, true);
    }
    return battle;
  }

  /** Makes this an interception, whose roll stands for the attacker's first search. */
  void intercepted(Editor editor, List<Unit> force, int roll) {
    editor.set(TABLE, PASSING, Units.ids(force));
    put(editor, attacker(), ROLL, roll);
  }

  /** Makes this a strike on a port. */
  void inPort(Editor editor, int hex) {
    editor.set(TABLE, "port", sea.map.grid().name(hex));
    setType(editor, AIR);
  }

  void nextRound(Editor editor) {
    editor.set(TABLE, "round", round() + 1);
    for (String key : List.of("type", "settled", PASSING, ENGAGED, SHAKEN, TURNED_BACK)) {
      editor.set(TABLE, key, null);
    }
    sides().forEach(side -> editor.set(TABLE, "side/" + side, null));
  }

  static void end(Editor editor) {
    editor.table(TABLE).keySet().forEach(key -> editor.set(TABLE, key, null));
  }

  boolean isOn() {
    return !state.get(TABLE, "area").isNull();
  }

  boolean isInPort() {
    return !state.get(TABLE, "port").isNull();
  }

  Location place() {
    return isInPort()
        ? Location.at(sea.map.grid().parse(state.get(TABLE, "port").asText()))
        : Location.atSea(area(), 0);
  }

  String name() {
    return isInPort() ? sea.describe(place()) : area().name();
  }

  /** Its place as it stands in a sentence. */
  String where() {
    return isInPort() ? name() : Phrases.sea(area());
  }

  /** The percentage of their factors that aircraft keep here. */
  int flying() {
    return (isInPort() ? sea.climate(place().hex()) : sea.climate(area())).flying();
  }

  Data get(String side, String key) {
    return state.get(TABLE, "side/" + side).get(key);
  }

  void put(Editor editor, String side, String key, Object value) {
    editor.set(TABLE, "side/" + side, state.get(TABLE, "side/" + side).with(key, value));
  }

  /** How often a side has bought something with surprise in this round. */
  int bought(String side, String purchase) {
    return get(side, "bought-" + purchase).asInt(0);
  }

  void addBought(Editor editor, String side, String purchase, int times) {
    put(editor, side, "bought-" + purchase, bought(side, purchase) + times);
  }

  List<String> ids(String list) {
    return state.get(TABLE, list).asTexts();
  }

  boolean is(String list, Unit unit) {
    return ids(list).contains(unit.id());
  }

  void add(Editor editor, String list, List<Unit> units) {
    editor.set(
        TABLE,
        list,
        Stream.concat(ids(list).stream(), Units.ids(units).stream()).distinct().toList());
  }

  void forget(Editor editor, String list) {
    editor.set(TABLE, list, null);
  }

  /** The units of a list that are still on the map. */
  List<Unit> units(String list) {
    List<Unit> units = new ArrayList<>();
    for (Data id : state.get(TABLE, list).asList()) {
      sea.board.find(id.asText()).filter(Unit::isOnMap).ifPresent(units::add);
    }
    return units;
  }

  void settle(Editor editor) {
    editor.set(TABLE, "settled", true);
  }

  boolean isSettled() {
    return !state.get(TABLE, "settled").isNull();
  }

  void setType(Editor editor, String type) {
    editor.set(TABLE, "type", type);
  }

  /** Logs an event, and keeps its text for the combat dialog. */
  void report(Editor editor, Event event) {
    Data log = state.get(TABLE, "log");
    editor.set(TABLE, "log", log.plus(event.text()));
    editor.emit(
        sea.locate(event, place())
            .with("round", round())
            .with("opens", log.isNull() ? true : null));
  }

  /** Logs an event with the battle as it stands, so that a client can follow it from the log. */
  void announce(Editor editor, Event event) {
    report(editor, event.with("battle", outline()));
  }

  List<String> sides() {
    return List.of(attacker(), defender());
  }

  String sideName(String side) {
    return sea.powers.sideName(side);
  }

  @Override
  public SeaArea area() {
    return sea.area(state.get(TABLE, "area").asText());
  }

  @Override
  public int round() {
    return state.get(TABLE, "round").asInt();
  }

  @Override
  public String attacker() {
    return state.get(TABLE, "attacker").asText();
  }

  @Override
  public String defender() {
    return opponent(attacker());
  }

  @Override
  public String opponent(String side) {
    return sea.powers.opponent(side);
  }

  @Override
  public Power leader(String side) {
    List<Unit> units = isInPort() ? involved(side) : belligerents(side);
    return sea.powers.inPlay(side).stream()
        .max(
            Comparator.comparingLong(
                it -> units.stream().filter(u -> u.power().equals(it)).count()))
        .orElseThrow();
  }

  @Override
  public String type() {
    return state.get(TABLE, "type").asText("");
  }

  /** A side's units in the area that are at war with someone there, hidden submarines included. */
  List<Unit> belligerents(String side) {
    List<Unit> all = sea.board.unitsAt(area());
    List<Power> powers = all.stream().map(Unit::power).distinct().toList();
    return all.stream()
        .filter(unit -> unit.power().side().equals(side))
        .filter(unit -> powers.stream().anyMatch(other -> sea.powers.atWar(unit.power(), other)))
        .toList();
  }

  @Override
  public List<Unit> present(String side) {
    boolean hidden = !get(side, SUBMARINES).asBoolean(false);
    return isInPort()
        ? involved(side)
        : belligerents(side).stream().filter(it -> !(hidden && it.has(Ships.SUBMARINE))).toList();
  }

  /** A side's units in this round, the aborted ones too. */
  List<Unit> involved(String side) {
    List<Unit> units = units(ENGAGED);
    units.removeIf(unit -> !unit.power().side().equals(side));
    return units;
  }

  @Override
  public List<Unit> engaged(String side) {
    List<String> aborted = ids(ABORTED);
    List<Unit> units = involved(side);
    units.removeIf(unit -> aborted.contains(unit.id()));
    return units;
  }

  List<Unit> ships(String side) {
    return engaged(side).stream().filter(Ships::isShip).toList();
  }

  /** Whether all the ships that a side has in this round are submarines at sea. */
  boolean isSubmerged(String side) {
    return !isInPort() && ships(side).stream().allMatch(ship -> ship.has(Ships.SUBMARINE));
  }

  /** The aircraft and air groups that a side can put up. Those of ships in port stay on deck. */
  List<Unit> flyers(String side) {
    if (flying() == 0) {
      return List.of();
    }
    return engaged(side).stream()
        .filter(unit -> !Ships.isShip(unit) || (airGroup(unit) > 0 && unit.hex() < 0))
        .filter(unit -> !is(TURNED_BACK, unit))
        .toList();
  }

  static boolean canFight(Unit flyer) {
    return Ships.isShip(flyer) || flyer.has("fighter");
  }

  static boolean canBomb(Unit flyer) {
    return Ships.isShip(flyer) || Sea.isNavalBomber(flyer);
  }

  /** Until roles are chosen: if the enemy flies, every fighter and every second air group. */
  @Override
  public List<Unit> fighters(String side) {
    List<Unit> flyers = flyers(side);
    if (isInPort()) {
      return List.of();
    } else if (!get(side, FIGHTERS).isNull()) {
      List<String> chosen = get(side, FIGHTERS).asTexts();
      return flyers.stream().filter(unit -> chosen.contains(unit.id())).toList();
    } else if (ships(opponent(side)).isEmpty()) {
      return flyers.stream().filter(Battle::canFight).toList();
    }
    boolean opposed = !flyers(opponent(side)).isEmpty();
    List<Unit> groups =
        flyers.stream()
            .filter(Ships::isShip)
            .sorted(Comparator.comparingInt(this::airGroup))
            .toList();
    List<Unit> cover = groups.subList(0, groups.size() / 2);
    return flyers.stream()
        .filter(unit -> canFight(unit) && (opposed || !canBomb(unit)))
        .filter(unit -> !Ships.isShip(unit) || cover.contains(unit))
        .toList();
  }

  @Override
  public List<Unit> bombers(String side) {
    List<Unit> fighters = fighters(side);
    return flyers(side).stream().filter(unit -> canBomb(unit) && !fighters.contains(unit)).toList();
  }

  private int airGroup(Unit carrier) {
    return NavalCombat.of(state).airGroup(carrier);
  }

  @Override
  public int surprise(String side) {
    return get(side, SURPRISE).asInt(0);
  }

  @Override
  public int shift(String side) {
    return bought(side, Surprise.SHIFT) - bought(opponent(side), Surprise.EVADE);
  }

  @Override
  public int airBonus(String side) {
    return bought(side, Surprise.AIR);
  }

  @Override
  public Data data() {
    return outline().with("odds", new Forecast(this).preview().data()).with("log", ids("log"));
  }

  private Data outline() {
    Data sides = Data.EMPTY_MAP;
    for (String side : sides()) {
      List<Unit> involved = involved(side);
      sides =
          sides.with(
              side,
              Data.map("name", sideName(side), "present", Units.ids(present(side)))
                  .with(ENGAGED, Units.ids(involved))
                  .with(
                      DAMAGED, Units.ids(involved.stream().filter(it -> is(DAMAGED, it)).toList()))
                  .with(
                      ABORTED, Units.ids(involved.stream().filter(it -> is(ABORTED, it)).toList()))
                  .with(ROLL, get(side, ROLL))
                  .with(NUMBER, get(side, NUMBER))
                  .with(FOUND, get(side, FOUND))
                  .with(SURPRISE, surprise(side))
                  .with("shift", shift(side)));
    }
    return Data.map("seaArea", area().id(), "name", name(), "round", round(), "type", type())
        .with("attacker", attacker())
        .with("defender", defender())
        .with("sides", sides);
  }

  /** A question for a side, with all that a combat dialog shows. */
  Decision decision(String kind, String side, String prompt, Form form) {
    Power leader = leader(side);
    return Decision.of(kind, sea.powers.seat(leader), prompt, form)
        .with("power", leader.id())
        .with("seaArea", area().id())
        .with("hex", isInPort() ? state.get(TABLE, "port") : null)
        .with("battle", form.onlyAnswer().isPresent() ? null : data());
  }
}
