package org.salient.convoysinflames.internal;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.Distribution;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.Tally;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.Hits;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** The ships and aircraft that hunt submarines, and the substep in which they fire first. */
final class Escorts {
  /** A rating, and a sort of fire. */
  static final String PRE_FIRE = "pre-fire";

  /** The substep and its event. */
  static final String STEP = "asw-prefire";

  private Escorts() {}

  /** One side's pre-fire. */
  private record Hunt(String side, List<Unit> hunters, List<Unit> boats, int factors) {}

  static void register(Registrar registrar) {
    registrar.before(
        Naval.TORPEDO_STEP,
        Step.leaf(STEP, "Anti-submarine pre-fire", Escorts::fire)
            .help(
                "Escorts and sub-hunters fire their pre-fire factors first. Submarines that are"
                    + " sunk, damaged or aborted do not attack."));
    registrar.contribute(NavalCombat.FACTORS, Escorts::disarm);
    registrar.contribute(NavalCombat.ODDS, Escorts::forecast);
    registrar.contribute(
        Navigation.STAYING_BOX,
        (state, ship, box) -> {
          boolean empty = Board.of(state).cargo(ship).isEmpty();
          if (ship.has("escort") && ship.location().box() == 0 && empty) {
            box.set(0, "Escorts stay with the convoys");
          }
        });
  }

  private static void disarm(State state, NavalCombat.Shot shot, Tally<Integer> factors) {
    Unit unit = shot.unit();
    if (shot.fire().equals(SeaBattle.ASW)
        && (unit.has(Ships.BATTLESHIP) || unit.has(Ships.CONVOY))) {
      factors.set(0, "Battleships and convoys have no escorts of their own");
    }
  }

  /** A side hunts the submarines that attack its convoys. */
  private static List<Hunt> hunts(State state, SeaBattle battle) {
    NavalCombat combat = NavalCombat.of(state);
    List<Hunt> hunts = new ArrayList<>();
    for (String side : List.of(battle.attacker(), battle.defender())) {
      List<Unit> own = battle.engaged(side);
      List<Unit> hunters = own.stream().filter(it -> combat.factors(it, PRE_FIRE) > 0).toList();
      List<Unit> boats =
          battle.engaged(battle.opponent(side)).stream()
              .filter(it -> it.has(Ships.SUBMARINE))
              .toList();
      if (!hunters.isEmpty()
          && !boats.isEmpty()
          && own.stream().anyMatch(it -> it.has(Ships.CONVOY))) {
        hunts.add(new Hunt(side, hunters, boats, combat.total(side, PRE_FIRE, hunters, boats)));
      }
    }
    return hunts.stream().filter(hunt -> hunt.factors() > 0).toList();
  }

  private static void fire(Play play) {
    NavalCombat combat = NavalCombat.of(play);
    SeaBattle battle = combat.current().orElseThrow();
    for (Hunt hunt : hunts(play, battle)) {
      Power leader = battle.leader(hunt.side());
      String text =
          leader.adjective() + " escorts fire first in " + Phrases.sea(battle.area()) + ".";
      play.emit(
          Event.of(STEP, text)
              .with("seaArea", battle.area().id())
              .with("power", leader.id())
              .with("units", Units.ids(hunt.hunters()))
              .with("factors", hunt.factors()));
      combat.fire(play, hunt.side(), SeaBattle.ASW, hunt.factors(), hunt.boats());
    }
  }

  private static void forecast(State state, NavalCombat.Round round, Tally<Preview> odds) {
    if (!round.type().equals(SeaBattle.SUBMARINE)) {
      return;
    }
    SeaBattle battle = round.battle();
    for (Hunt hunt : hunts(state, battle)) {
      String title = battle.leader(hunt.side()).adjective() + " pre-fire";
      Distribution<Hits> chances =
          NavalCombat.of(state)
              .salvo(
                  hunt.side().equals(battle.attacker()),
                  SeaBattle.ASW,
                  hunt.factors(),
                  hunt.boats().size(),
                  battle.shift(hunt.side()))
              .chances(state);
      odds.set(
          odds.value()
              .line(title, hunt.factors() + ", before the torpedoes", ConvoysInFlames.ID)
              .odds(title, chances, Hits::text),
          title);
    }
  }
}
