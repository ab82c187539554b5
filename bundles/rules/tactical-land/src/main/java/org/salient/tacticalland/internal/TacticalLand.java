package org.salient.tacticalland.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.osgi.service.component.annotations.Component;
import org.salient.api.Distribution;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Powers;
import org.salient.model.land.CombatResult;
import org.salient.model.land.Engagement;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.tactics.Battle;
import org.salient.tactics.BattleKind;
import org.salient.tactics.Chance;
import org.salient.tactics.OrderType;
import org.salient.tactics.Run;
import org.salient.tactics.Simulation;
import org.salient.tactics.Umpire;

/** Land combats as battles between regiments. */
@Component(service = GameModule.class)
public final class TacticalLand implements BattleKind {
  static final String KIND = "land";
  static final String BATTLE = "tactical-land-battle";

  private static final int LARGE = 5;

  @Override
  public String id() {
    return "tactical-land";
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public List<OrderType> orders() {
    return Verb.TYPES;
  }

  @Override
  public Simulation open(Battle battle, Content content, Chance chance) {
    Data file =
        battle.setup("field", "combat", "profiles", BattleFile.ATTACKER, BattleFile.DEFENDER);
    Data placed = file.has("combat") ? new Muster(file, content).expand() : file;
    return new BattleFile(placed, Rules.of(content)).open(chance);
  }

  @Override
  public void register(Registrar registrar) {
    String combats = registrar.settings().get("combats").asText();
    String command = registrar.settings().get("command").asText();
    Umpire.advise(registrar);
    registrar.contribute(
        LandCombat.RESULTS,
        (state, on, results) -> {
          if (isFought(state, on.engagement(), combats)) {
            results.set(results.value().asEstimate(), "Fought as a battle");
          }
        });
    registrar.wrap(
        Land.ROLL_STEP,
        (play, roll) -> {
          Odds odds = LandCombat.of(play).odds(LandCombat.of(play).current().orElseThrow());
          if (isFought(play, odds.engagement(), combats)) {
            fight(play, odds, command);
          } else {
            roll.accept(play);
          }
        });
  }

  /** A landing on an empty beach has nobody to fight, and is rolled. */
  private static boolean isFought(State state, Engagement engagement, String combats) {
    int defenders = engagement.defenders().size();
    return defenders > 0
        && switch (combats) {
          case "large" -> defenders + engagement.attackers().size() >= LARGE;
          case "cities" -> Board.of(state).map().isCity(engagement.hex());
          default -> true;
        };
  }

  private void fight(Play play, Odds odds, String command) {
    Encounter encounter = new Encounter(play, odds);
    Engagement engagement = odds.engagement();
    Distribution<CombatResult> table = odds.results();
    String hex = Board.of(play).map().grid().name(engagement.hex());
    Map<String, String> seats = new TreeMap<>();
    if (!command.equals("nobody")) {
      seats.put(BattleFile.ATTACKER, Powers.of(play).seat(encounter.attacker()));
    }
    if (command.equals("both")) {
      seats.put(BattleFile.DEFENDER, Powers.of(play).seat(encounter.defender()));
    }
    int halt = Math.max(1, play.content().get(Muster.TABLES).get("halt").asInt());
    Run run =
        new Umpire(play, this).fight(encounter.battle(), seats, halt, it -> it.with("hex", hex));
    CombatResult result =
        Aftermath.of(
            (LandBattle) run.simulation(),
            play.content(),
            odds.table(),
            engagement.attackers().size(),
            engagement.defenders().size());
    play.emit(
        Umpire.report(
                BATTLE,
                run.battle().title() + ". " + run.simulation().outcome().text(),
                run,
                List.of((double) result.attackerLosses(), (double) result.defenderLosses()),
                List.of(
                    table.expected(CombatResult::attackerLosses),
                    table.expected(CombatResult::defenderLosses)))
            .with("hex", hex)
            .with("power", encounter.attacker().id()));
    LandCombat.of(play).decide(play, result, "fought as a battle");
  }
}
