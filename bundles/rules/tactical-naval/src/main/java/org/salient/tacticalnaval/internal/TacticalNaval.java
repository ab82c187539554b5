package org.salient.tacticalnaval.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;
import org.salient.script.Language;
import org.salient.tactics.Battle;
import org.salient.tactics.BattleKind;
import org.salient.tactics.Chance;
import org.salient.tactics.OrderType;
import org.salient.tactics.Run;
import org.salient.tactics.Simulation;
import org.salient.tactics.Umpire;

/** Rounds of naval combat as battles under doctrine. */
@Component(service = GameModule.class)
public final class TacticalNaval implements BattleKind {
  static final String ID = "tactical-naval";
  static final String KIND = "naval";
  static final String BATTLE = "tactical-naval-battle";

  private static final int LARGE = 6;

  /** A language of its own, so that no bundle outside a game's pins can change a battle. */
  private final Language language = Language.of(new DoctrineWords());

  @Override
  public String id() {
    return ID;
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public List<OrderType> orders() {
    return UserOrder.TYPES;
  }

  @Override
  public Simulation open(Battle battle, Content content, Chance chance) {
    Data file = battle.setup("sea", "combat", "types", "weapons", Fleet.ATTACKER, Fleet.DEFENDER);
    Data placed = file.has("combat") ? new Muster(file, content).expand() : file;
    return new BattleFile(battle, placed, content).open(language, chance);
  }

  /** Only the exchanges of fire are wrapped, so what other rules do before them still happens. */
  @Override
  public void register(Registrar registrar) {
    String combats = registrar.settings().get("combats").asText();
    String command = registrar.settings().get("command").asText();
    Umpire.advise(registrar);
    registrar.contribute(
        NavalCombat.ODDS,
        (state, round, odds) -> {
          if (isFought(state, round.battle(), round.type(), combats)) {
            String label = "Fought as a battle";
            odds.set(
                odds.value().line(label, "odds are an estimate", ID).with("estimate", true), label);
          }
        });
    for (String step : List.of(Naval.SURFACE_STEP, Naval.AIR_STRIKE_STEP, Naval.TORPEDO_STEP)) {
      registrar.wrap(
          step,
          (play, tables) -> {
            SeaBattle round = NavalCombat.of(play).current().orElseThrow();
            Encounter encounter = new Encounter(play);
            if (isFought(play, round, round.type(), combats) && encounter.hasFire()) {
              fight(play, round, encounter, command);
            } else {
              tables.accept(play);
            }
          });
    }
  }

  /** Ships in port cannot manoeuvre, so a strike on them is always rolled. */
  private static boolean isFought(State state, SeaBattle round, String type, String combats) {
    List<Unit> ships =
        Stream.of(round.attacker(), round.defender())
            .flatMap(side -> round.engaged(side).stream())
            .filter(Ships::isShip)
            .toList();
    return round.engaged(round.defender()).stream()
            .allMatch(it -> !Ships.isShip(it) || it.hex() < 0)
        && switch (combats) {
          case "all" -> true;
          case "large" -> NavalCombat.of(state).size(ships) >= LARGE;
          default -> combats.equals(type);
        };
  }

  private void fight(Play play, SeaBattle round, Encounter encounter, String command) {
    Map<String, String> seats = new TreeMap<>();
    Power attacker = round.leader(round.attacker());
    if (!command.equals("nobody")) {
      seats.put(Fleet.ATTACKER, Powers.of(play).seat(attacker));
    }
    if (command.equals("both")) {
      seats.put(Fleet.DEFENDER, Powers.of(play).seat(round.leader(round.defender())));
    }
    String area = round.area().id();
    int halt = Figures.whole(play.content().get(Muster.TABLE).get("halt"), 1, 3_600, 30);
    Run run =
        new Umpire(play, this)
            .fight(encounter.battle(), seats, halt, it -> it.with("seaArea", area));
    NavalBattle battle = (NavalBattle) run.simulation();
    String text = run.battle().title() + ". " + battle.outcome().text();
    play.emit(
        Umpire.report(BATTLE, text, run, encounter.losses(battle), encounter.expected())
            .with("seaArea", area)
            .with("power", attacker.id()));
    encounter.apply(play, battle);
  }
}
