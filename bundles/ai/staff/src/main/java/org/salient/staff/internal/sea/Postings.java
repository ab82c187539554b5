package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.air.Air;
import org.salient.model.land.Stacking;
import org.salient.model.map.Place;
import org.salient.staff.internal.front.Overland;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Where troops and aircraft are wanted: at a front, as a garrison, or for an invasion. */
final class Postings {
  /** The doctrine's section that lists the powers on whose land it will fight. */
  static final String AIDS = "aids";

  /** The strength of an ordinary corps. */
  static final double CORPS = 5;

  /** The share of what a front can win or lose that a first corps there is worth. */
  private static final double FRONT = 0.4;

  private static final double GREATEST_PRIZE = 80;

  /** A front is satisfied with this many times the enemy's strength, and a corps more. */
  private static final double TO_ATTACK = 2.5;

  private static final double TO_DEFEND = 1.2;

  /** Troops that are there already stay for a greater margin than would bring them. */
  private static final double TO_STAY = 2;

  /** The strength that an HQ needs around it to be of full use. */
  private static final double COMMAND = 20;

  /** Against an enemy much stronger than this, one corps more or less tells little. */
  private static final double SMALL_FRONT = 15;

  private static final double LEAST_TELLING = 0.6;

  /** The share that counts of what is at stake on an ally's land. */
  private static final double ABROAD = 0.6;

  /** Our places count as at stake within this many hexes of a post. */
  static final int NEAR = 6;

  /** The share of their strength that marines, militia and garrisons count for on a front. */
  private static final double MISUSED = 0.5;

  /** The depth of a main front in hexes, and the share that counts of what lies far back in it. */
  private static final int INTERIOR = 22;

  private static final double DISTANT = 0.5;

  private static final double GARRISON = 0.8;
  private static final double OUTPOST = 0.3;

  /** What it costs to leave a unit in a country that is given up. */
  private static final double FORLORN = -8;

  /** What the last guard of a city is worth besides, with the enemy near by land. */
  private static final double LAST_GUARD = 25;

  private static final double FORWARD_AIRFIELD = 6;

  /**
   * The defence with which one of a campaign's objectives stands an even chance against a landing.
   */
  private static final double EVEN_CHANCE = 4;

  /** What the worth of guarding such a place is multiplied by, and of winning ground near it. */
  private static final double DECISIVE = 2.5;

  private static final double SLOW_MARCH = 0.5;

  private final Council council;
  private final Board board;

  private final Coasts coasts;
  private final Worth worth;
  private final Theatres theatres;
  private final Troops enemies;
  private final Troops friends;
  private final List<Unit> partners = new ArrayList<>();
  private final BitSet hosts = new BitSet();
  private final Menace menace;
  private final Map<Integer, Post> posts = new HashMap<>();
  private final List<Transfer> transfers = new ArrayList<>();
  private Camps camps;
  private @Nullable List<Unit> unengaged;

  private record Transfer(Unit unit, int from, int to) {}

  /** What matters about a hex, and the units that the plan sends there. */
  private static final class Post {
    final List<Unit> bound = new ArrayList<>();
    double enemy;
    double friends;

    /** What a first corps is worth for the enemy's places, and for ours. */
    double toWin;

    double toHold;

    /** What a first guard is worth. */
    double garrison;

    /** What a second-rate unit is worth as the only guard of a port abroad, in the quietest sea. */
    double outpost;

    boolean decisive;
    double airfield;
    double guards;
    int aircraft;
    int hqs;

    void count(Unit unit) {
      guards += unit.isLand() ? unit.strength() : 0;
      aircraft += unit.kind() == UnitKind.AIR ? 1 : 0;
    }
  }

  Postings(Council council, Chart chart, Worth worth) {
    this.council = council;

    this.worth = worth;
    board = council.board();
    coasts = Coasts.of(council.state());
    theatres = new Theatres(council);
    menace = new Menace(council, chart);
    Power power = council.power();
    List<Unit> hostile = new ArrayList<>();
    List<Unit> friendly = new ArrayList<>();
    for (Unit unit : board.onMap()) {
      if (unit.isLand() && unit.hex() >= 0) {
        if (council.isEnemy(unit)) {
          hostile.add(unit);
        } else if (board.powers().areFriends(power, unit.power())) {
          friendly.add(unit);
        }
      }
    }
    enemies = new Troops(coasts, hostile);
    friends = new Troops(coasts, friendly);
    friendly.stream()
        .filter(it -> board.powers().cooperate(power, it.power()))
        .forEach(partners::add);
    hosts.or(hosts(council));
    camps = new Camps(council, this, Operation.read(council));
  }

  private static BitSet hosts(Council council) {
    BitSet hosts = new BitSet();
    Powers powers = council.board().powers();
    List<String> aided = council.doctrine().section(AIDS).asTexts();
    for (Power holder : powers.all()) {
      if (powers.cooperate(council.power(), holder)
          || (powers.areFriends(council.power(), holder) && aided.contains(holder.id()))) {
        hosts.set(holder.index());
      }
    }
    return hosts;
  }

  void prepareFor(List<Operation> planned) {
    camps = new Camps(council, this, planned);
  }

  Camps camps() {
    return camps;
  }

  Theatres theatres() {
    return theatres;
  }

  Troops enemies() {
    return enemies;
  }

  Troops friends() {
    return friends;
  }

  /** Notes that a unit is on its way to a hex, and so is leaving the front that it is on. */
  void promise(Unit unit, int hex) {
    post(hex).bound.add(unit);
    post(hex).count(unit);
    if (unit.isLand()) {
      leave(unit);
      camps.promise(unit, hex);
      Transfer transfer = new Transfer(unit, unit.hex(), hex);
      transfers.add(transfer);
      posts.forEach((at, post) -> allowFor(transfer, at, post));
    }
  }

  /** Notes that a land unit no longer guards the hex that it stands in. */
  void leave(Unit unit) {
    if (unit.hex() >= 0) {
      post(unit.hex()).guards -= unit.strength();
    }
  }

  private void allowFor(Transfer transfer, int hex, Post post) {
    int change =
        (coasts.within(transfer.to(), hex, Coasts.HINTERLAND) ? 1 : 0)
            - (transfer.from() >= 0 && coasts.within(transfer.from(), hex, Coasts.HINTERLAND)
                ? 1
                : 0);
    post.friends += change * transfer.unit().strength();
    post.hqs += Worth.isHq(transfer.unit()) ? change : 0;
  }

  /** Whether our troops would serve in a hex, and there is room for this one. */
  boolean admits(int hex, Unit unit) {
    if (!isOurs(hex)) {
      return false;
    }
    List<Unit> arrivals = new ArrayList<>(post(hex).bound);
    arrivals.add(unit);
    arrivals.removeIf(
        other -> other.kind() != unit.kind() || (other.hex() == hex && !other.equals(unit)));
    return unit.isLand()
        ? Stacking.of(council.state()).hasRoom(hex, arrivals)
        : arrivals.size() == 1
            && council.state().query(Queries.ROOM, new Queries.Placement(unit, hex), true);
  }

  /** Whether a hex is held by the power, or by a friend on whose land it will fight. */
  boolean isOurs(int hex) {
    int holder = board.controllerIndex(hex);
    return holder >= 0 && hosts.get(holder);
  }

  /** What a unit would be worth in a hex, its own included, with an eye to coming invasions. */
  double want(Unit unit, int hex) {
    double need = need(unit, hex);
    return need < 0 ? need : Math.max(need, camps.want(unit, hex));
  }

  /** What a unit would be worth in a hex for the fighting there. */
  double need(Unit unit, int hex) {
    if (theatres.isGivenUp(hex)) {
      return FORLORN;
    }
    Post post = post(hex);
    if (!unit.isLand()) {
      return unit.has(Air.TRANSPORTER)
          ? 0
          : post.airfield / (unit.hex() == hex ? 1 : 1 + post.aircraft);
    } else if (post.toWin + post.toHold == 0) {
      return garrison(unit, hex, post);
    }
    boolean counted = unit.hex() >= 0 && coasts.within(unit.hex(), hex, Coasts.HINTERLAND);
    double others = post.friends - (counted ? unit.strength() : 0);
    if (Worth.isHq(unit)) {
      int hqs = post.hqs - (counted ? 1 : 0);
      double leaderless = Math.max(0, Math.min(1, (others - 2 * COMMAND * hqs) / COMMAND));
      return Math.max(
          1.5 * Math.max(post.toWin, post.toHold / 2) * leaderless, garrison(unit, hex, post));
    }
    double toAttack = (TO_ATTACK * post.enemy + CORPS) * (unit.hex() == hex ? TO_STAY : 1);
    double front =
        Math.max(
            post.toWin * Math.max(0, 1 - others / toAttack),
            post.toHold * Math.max(0, 1 - others / (TO_DEFEND * post.enemy + CORPS)));
    boolean suited = unit.move() > 2 && !unit.has("marine");
    double use = Math.min(1.3, unit.strength() / CORPS) * (suited ? 1 : MISUSED);
    return Math.max(front * use, garrison(unit, hex, post));
  }

  /** What a land unit would be worth in a hex as its guard. */
  double garrison(Unit unit, int hex) {
    return garrison(unit, hex, post(hex));
  }

  private static double garrison(Unit unit, int hex, Post post) {
    if (post.garrison + post.outpost == 0) {
      return 0;
    }
    double others = Math.max(0, post.guards - (unit.hex() == hex ? unit.strength() : 0));
    if (post.decisive) {
      return DECISIVE * post.garrison * (falls(others) - falls(others + unit.strength()));
    }
    if (others == 0 && !Ratings.isFieldTroop(unit) && !Worth.isHq(unit)) {
      return Math.max(post.garrison, post.outpost * (unit.hex() == hex ? TO_STAY : 1));
    }
    double guards = 1 + others / (CORPS / 2);
    // A tank corps or a marine guards a port no better than a plain one, and is missed more.
    double apt = Worth.isHq(unit) ? 0 : unit.has("motorised") || unit.has("marine") ? 0.4 : 1;
    return apt * post.garrison / (guards * guards);
  }

  /** Roughly the chance that a landing overcomes a garrison and its notional defender. */
  private static double falls(double garrison) {
    return Ratings.share(EVEN_CHANCE, 1 + garrison);
  }

  /** The other units that are in a hex or bound for it. */
  List<Unit> with(int hex, Unit unit) {
    List<Unit> others = new ArrayList<>(board.unitsAt(hex));
    post(hex).bound.stream().filter(it -> it.hex() != hex).forEach(others::add);
    others.removeIf(unit::equals);
    return others;
  }

  /** The troops fit for the field, ours and our partners', that have no enemy near. */
  List<Unit> unengaged() {
    if (unengaged == null) {
      council.desk().spend(partners.size());
      unengaged =
          partners.stream()
              .filter(it -> Ratings.isFieldTroop(it) && enemies.near(it.hex(), NEAR) == 0)
              .toList();
    }
    return unengaged;
  }

  private Post post(int hex) {
    return posts.computeIfAbsent(hex, this::survey);
  }

  private Post survey(int hex) {
    council.desk().spend(5);
    Post post = new Post();
    board.unitsAt(hex).forEach(post::count);
    double ashore = enemies.near(hex, Coasts.HINTERLAND);
    post.enemy = ashore + menace.invaders(hex) + menace.rivals(hex);
    for (Place place : coasts.hinterland(hex)) {
      if (board.isEnemyHex(place.hex(), council.power())) {
        post.toWin +=
            worth.ofPlace(place.hex()) + (place.isPort() ? council.get(SeaDials.PORT) : 0);
      } else if (post.enemy > 0 && coasts.isClose(hex, place.hex(), NEAR)) {
        post.toHold += worth.ofPlace(place.hex());
      }
    }
    boolean own = board.controllerIndex(hex) == council.power().index();
    boolean won = board.controller(hex).filter(it -> !council.isHomeOf(it, hex)).isPresent();
    double weight = won ? theatres.weight(hex) : Math.min(1, theatres.weight(hex));
    if (weight > 1 && coasts.isContinent(hex)) {
      lookInland(hex, post);
    }
    double relevance = coasts.relevance(hex) * (own || weight > 1 ? 1 : ABROAD);
    double telling = Math.max(LEAST_TELLING, Math.sqrt(SMALL_FRONT / (SMALL_FRONT + post.enemy)));
    double scale = FRONT * telling * relevance * (coasts.isCampaign() ? SLOW_MARCH : 1);
    post.toWin = scale * Math.min(GREATEST_PRIZE, post.toWin) * weight;
    post.toHold =
        scale * Math.min(GREATEST_PRIZE, post.toHold) * (own ? Math.max(1, weight) : weight);
    if (post.toWin + post.toHold > 0) {
      post.friends = friends.near(hex, Coasts.HINTERLAND);
      post.hqs = friends.hqsNear(hex, Coasts.HINTERLAND);
      transfers.forEach(transfer -> allowFor(transfer, hex, post));
    }
    double exposure = relevance * menace.exposure(hex);
    post.garrison = GARRISON * worth.ofPlace(hex) * exposure;
    post.outpost = own && won && coasts.isPort(hex) ? OUTPOST * relevance * worth.ofPlace(hex) : 0;
    post.decisive = coasts.isDecisive(hex);
    if (post.decisive) {
      post.garrison *= menace.nearness(hex);
    } else if (own && board.map().isCity(hex) && enemies.near(hex, NEAR) > 0) {
      post.garrison = relevance * (GARRISON * worth.ofPlace(hex) + LAST_GUARD);
    }
    post.airfield = FORWARD_AIRFIELD * (post.enemy > 0 ? relevance * weight : exposure);
    return post;
  }

  /** A foothold in the country of an offensive is the gate to all that lies behind it. */
  private void lookInland(int hex, Post post) {
    Overland way = Overland.from(council.state(), hex);
    for (Place prize : Score.of(council.state()).objectives()) {
      int gap = way.to(prize.hex());
      if (gap > Coasts.HINTERLAND
          && gap <= INTERIOR
          && board.isEnemyHex(prize.hex(), council.power())) {
        post.toWin += DISTANT * worth.ofPlace(prize.hex());
      }
    }
    double defenders = 0;
    for (Troops.Stack stack : enemies.ashoreWith(hex)) {
      defenders += way.to(stack.hex) <= INTERIOR ? stack.strength : 0;
    }
    post.enemy = Math.max(post.enemy, DISTANT * defenders);
  }
}
