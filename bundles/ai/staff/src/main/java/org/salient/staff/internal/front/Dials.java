package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.salient.ai.Dial;

/** The numbers of land play. Worth is counted in points, of which an infantry corps is about 8. */
public final class Dials {
  private static final List<Dial> ALL = new ArrayList<>();

  public static final Dial OBJECTIVE =
      dial("objective-worth", 30, "The worth of a place that counts towards victory.");
  public static final Dial CITY = dial("city-worth", 5, "The worth of any city.");
  public static final Dial CAPITAL =
      dial("capital-worth", 20, "The worth of a capital, in a game in which countries fall.");
  public static final Dial INDUSTRY =
      dial("industry-worth", 2, "The worth of each factory, resource and oil well.");
  public static final Dial OIL = dial("oil-worth", 0, "What each oil well is worth besides.");
  public static final Dial GROUND =
      dial("ground-worth", 0.4, "The worth of any hex. A railway adds half as much again.");
  public static final Dial ADVANCE =
      dial(
          "advance", 0.14, "The worth, for each point of strength, of a hex towards an objective.");
  public static final Dial SUPERIORITY =
      dial("superiority", 1, "The local ratio of strength at which it goes over to the offensive.");
  public static final Dial CAUTION =
      dial("caution", 0.6, "The share of a stack's worth that it fears to lose to a sure attack.");
  public static final Dial POCKET =
      dial("pocket-fear", 0.4, "The share of a stack's worth that it fears to lose in a pocket.");
  public static final Dial SUPPLY =
      dial("supply-fear", 0.7, "The share of a unit's worth that it loses out of supply.");
  public static final Dial ENCIRCLE =
      dial("encircle", 0.4, "The share of an enemy stack's worth that surrounding it gains.");
  public static final Dial COVER =
      dial("cover", 0.8, "The worth of a defensive ratio of 0 over one of 1, near the enemy.");
  public static final Dial GARRISON =
      dial("garrison", 0.15, "The share of a threatened place's worth that a first guard adds.");
  public static final Dial ECONOMY =
      dial("economy", 0.25, "The price of a point of strength that another attack might want.");
  public static final Dial MOMENTUM =
      dial("momentum", 3, "The worth of clearing any hex that bars an offensive.");
  public static final Dial FOCUS =
      dial("focus", 0, "The share of an offensive's worth lost for each hex off its spearhead.");
  public static final Dial URGENCY =
      dial(
          "urgency",
          0.45,
          "The share of a place's worth that taking it now, and not later, gains.");
  public static final Dial MASS =
      dial("mass", 0.7, "What the force sent to each objective is multiplied by.");
  public static final Dial FORESIGHT =
      dial("foresight", 6, "A place counts as threatened with the enemy this many hexes away.");
  public static final Dial RALLY =
      dial(
          "rally",
          0.5,
          "The share of the worth of an advance that drawing near a threatened place has.");
  public static final Dial LIFELINE =
      dial("lifeline", 2, "The worth of each hex through which an HQ draws its supply.");
  public static final Dial LAST_STAND =
      dial(
          "last-stand",
          0.3,
          "The share of those fears that counts in a city, factory or resource.");
  public static final Dial STAND_FAST =
      dial("stand-fast", 0.3, "What a stretch of the line must gain by falling back together.");
  public static final Dial HASTE =
      dial(
          "haste",
          0.2,
          "The share of the march that it gives up which counts against an attacker.");
  public static final Dial FOREST =
      dial("forest-cover", 1.25, "The value of forest in the defensive ratio.");
  public static final Dial JUNGLE =
      dial("jungle-cover", 1.5, "The value of jungle in the defensive ratio.");
  public static final Dial ASSAULT_ODDS =
      dial("assault-odds", 4, "The odds at which an assault is good, for us and for the enemy.");
  public static final Dial BLITZ_ODDS =
      dial("blitz-odds", 3, "The odds at which a blitz is good, for us and for the enemy.");
  public static final Dial GOOD_ODDS =
      dial(
          "good-odds",
          1,
          "What an attack at good odds is credited with. At 100 it makes them all.");
  public static final Dial MARGIN =
      dial(
          "attack-margin",
          1,
          "The expected gain that an attack needs; thrice that at poor odds, and nine times below 2:1.");
  public static final Dial LOSS_AVERSION =
      dial("loss-aversion", 1, "How much our own losses count against the enemy's.");
  public static final Dial ATTRITION =
      dial(
          "attrition",
          0.9,
          "How fast the stronger side comes to accept losses on a line that holds.");
  public static final Dial TEMPO =
      dial("tempo", 0.2, "The share of a unit's worth that it costs to be spent for a whole turn.");
  public static final Dial HQ_ASSAULT_ODDS =
      dial("hq-assault-odds", 10, "An HQ joins an assault only to bring it to these odds.");
  public static final Dial HQ_BLITZ_ODDS =
      dial("hq-blitz-odds", 7, "An HQ joins a blitz only to bring it to these odds.");
  public static final Dial HQ_IMPULSE =
      dial("hq-free-impulse", 9, "From this impulse of a turn on, an HQ attacks at any odds.");
  public static final Dial OWN_BOMBERS =
      dial(
          "own-bombers",
          2,
          "The bombers that an attack counts on, where no fighter can stop them.");
  public static final Dial ENEMY_BOMBERS =
      dial("enemy-bombers", 1, "The enemy bombers in reach that it expects over each attack.");
  public static final Dial FORTRESS =
      dial("fortress", 25, "A threatened place of this worth has first call on the army.");
  public static final Dial SHOULDER =
      dial("shoulder", 0.08, "The worth of a friendly stack on either hand, in the line.");
  public static final Dial DOUBLING =
      dial("doubling", 0, "The worth of a second unit in a hex of the line.");
  public static final Dial DEPTH =
      dial("fortress-depth", 5, "A garrison is sent to a fortress this many hexes from the enemy.");
  public static final Dial CITADEL =
      dial("citadel", 0, "The share of the enemy in sight of a vital place that it gathers there.");
  public static final Dial SURPLUS =
      dial(
          "surplus",
          1.4,
          "How many times better off than another a front must be to give it units.");
  public static final Dial CONTAINMENT =
      dial("containment", 1, "The multiple of its enemy that a front keeps from the next war.");
  public static final Dial PATIENCE =
      dial("patience", 0.5, "How far each column lost in bad weather makes it wait for better.");
  public static final Dial RAIL_DISTANCE =
      dial("rail-distance", 5, "A unit this many hexes from the enemy may go by rail.");

  private Dials() {}

  private static Dial dial(String id, double standard, String help) {
    Dial dial = Dial.of(id, standard, help);
    ALL.add(dial);
    return dial;
  }

  public static List<Dial> all() {
    return Collections.unmodifiableList(ALL);
  }
}
