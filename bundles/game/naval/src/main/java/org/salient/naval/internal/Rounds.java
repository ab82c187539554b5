package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Salvo;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** The digression of a naval combat, round by round. */
final class Rounds {
  static final String ROUND = "round";

  private static final String DECLINE = "decline";
  private static final String COMMIT = "commit";
  private static final String HIDE = "hide";
  private static final String STAY = "stay";
  private static final String WITHDRAW = "withdraw";

  private Rounds() {}

  static Step battle() {
    Step round =
        Step.loop(
                ROUND,
                "Round",
                Step.sequence("reaction", "Reaction").help("Aircraft may fly into the area."),
                Step.leaf("commit", "Commit submarines", Rounds::commit)
                    .help("Submarines that stay hidden neither search, fight nor take hits."),
                Step.leaf("search", "Search", Searches::search)
                    .help(
                        "Each side rolls a die. Its boxes whose search number is at least the roll take"
                            + " part. If only one side finds the other, it picks the boxes to fight."),
                surprise(),
                Step.leaf("type", "Type of combat", Rounds::chooseType)
                    .help(
                        "It is a naval air combat if a side with bombers wants one; else a submarine"
                            + " combat if submarines want to attack convoys; else a surface combat."),
                fight().when(state -> !Battle.of(state).isSettled()),
                Step.leaf("aftermath", "Aftermath", Rounds::aftermath)
                    .help("Aborted ships go to the nearest port, and damaged ones to be repaired."),
                Step.leaf("withdraw", "Stay or withdraw", Rounds::withdraw)
                    .help(
                        "Either side may take all its units home. If neither does, both search again."))
            .help("Both sides search, and fight if either finds the other.");
    return Step.sequence(
            Naval.BATTLE_STEP,
            "Naval combat",
            round,
            Step.leaf("end", "End of the battle", Battle::end)
                .help("The ships that are still there stay at sea."))
        .help("Rounds are fought until nobody finds the enemy, or one side has gone.");
  }

  static Step surprise() {
    return Step.leaf("surprise", "Surprise", Surprise::spend)
        .help(
            "A side scores its search number, if it found the enemy, plus the enemy's roll. The"
                + " higher side may spend the difference.");
  }

  private static Step fight() {
    return Step.sequence(
            "fight",
            "Fight",
            Step.leaf("surface", "Surface combat", Rounds::exchange)
                .help("Both sides fire their guns at once. Each places the hits on its own ships.")
                .when(isType(SeaBattle.SURFACE)),
            Step.sequence(
                    "naval-air",
                    "Naval air combat",
                    Step.leaf("roles", "Fighters and bombers", Rounds::chooseRoles)
                        .help(
                            "Pick the aircraft and air groups that fly as fighters. The rest carry bombs."),
                    Step.sequence("air-to-air", "Air-to-air combat")
                        .help("The fighters of each side meet the aircraft of the other."),
                    Step.leaf("strike", "Air strike", Rounds::strike)
                        .help(
                            "The ships fire their flak, and the bombers that are left attack them."))
                .help(
                    "Aircraft meet fighters and then flak, and those that get through strike the ships.")
                .when(isType(SeaBattle.AIR)),
            Step.sequence(
                    "submarine",
                    "Submarine combat",
                    Step.leaf("exchange", "Torpedoes and depth charges", Rounds::exchange)
                        .help("Submarines and escorts fire at once."))
                .help("Submarines attack the convoys, and the escorts hunt the submarines.")
                .when(isType(SeaBattle.SUBMARINE)))
        .help("The round is fought with guns, with aircraft or with torpedoes.");
  }

  private static Predicate<State> isType(String type) {
    return state -> Battle.of(state).type().equals(type);
  }

  private static void commit(Play play) {
    Battle battle = Battle.of(play);
    for (String side : battle.sides()) {
      List<Unit> boats =
          battle.belligerents(side).stream().filter(unit -> unit.has(Ships.SUBMARINE)).toList();
      if (!boats.isEmpty() && battle.get(side, Battle.SUBMARINES).isNull()) {
        Form form =
            Form.pickOne(
                List.of(
                    Option.of(COMMIT, "Commit them").with("units", Units.ids(boats)),
                    Option.of(HIDE, "Keep them hidden")));
        boolean prey = Advice.hasPrey(play, boats, battle.belligerents(battle.opponent(side)));
        String prompt = "Commit " + Words.units(boats) + " in " + battle.where() + "?";
        Decision decision =
            battle
                .decision(Naval.COMMIT, side, prompt, form)
                .orElse(Answer.one(prey ? COMMIT : HIDE));
        battle.put(play, side, Battle.SUBMARINES, play.ask(decision).option().equals(COMMIT));
      }
    }
  }

  private static void chooseType(Play play) {
    Battle battle = Battle.of(play);
    String type = askType(play, battle);
    battle.setType(play, type);
    String text =
        "%s combat in %s, round %d: %s against %s."
            .formatted(
                Words.capital(Words.fire(type)),
                battle.where(),
                battle.round(),
                Words.units(battle.engaged(battle.attacker())),
                Words.units(battle.engaged(battle.defender())));
    battle.announce(
        play,
        Words.event(Naval.COMBAT, text, battle.engaged(battle.attacker()))
            .with("defenders", Units.ids(battle.engaged(battle.defender())))
            .with("type", type));
  }

  private static String askType(Play play, Battle battle) {
    Forecast forecast = new Forecast(battle);
    List<String> types = forecast.types();
    for (String side : battle.sides()) {
      if (battle.bought(side, Surprise.TYPE) > 0) {
        List<Option> all = types.stream().map(Rounds::typeOption).toList();
        return askType(play, side, all, forecast.bestType(side), SeaBattle.SURFACE);
      }
    }
    for (int next = 1; next < types.size(); next++) {
      String type = types.get(next - 1);
      String otherwise = forecast.likelyOf(types.subList(next, types.size()));
      for (String side : battle.sides()) {
        boolean better = forecast.balance(side, type) >= forecast.balance(side, otherwise);
        List<Option> options = List.of(typeOption(type), Option.of(DECLINE, "Decline it"));
        if (forecast.types(side).contains(type)
            && askType(play, side, options, better ? type : DECLINE, otherwise).equals(type)) {
          return type;
        }
      }
    }
    return types.get(types.size() - 1);
  }

  private static Option typeOption(String type) {
    return Option.of(type, Words.capital(Words.fire(type)) + " combat");
  }

  private static String askType(
      Play play, String side, List<Option> options, String advised, String otherwise) {
    Battle battle = Battle.of(play);
    String prompt = "Choose the type of combat in " + battle.where() + ".";
    Decision decision =
        battle
            .decision(Naval.TYPE, side, prompt, Form.pickOne(options))
            .orElse(Answer.one(advised))
            .previewedBy(
                (state, answer) ->
                    new Forecast(Battle.of(state))
                        .preview(
                            answer.option().equals(DECLINE) ? otherwise : answer.option(),
                            side,
                            0));
    return play.ask(decision).option();
  }

  private static void chooseRoles(Play play) {
    Battle battle = Battle.of(play);
    for (String side : battle.sides()) {
      List<Unit> fighters = new ArrayList<>(battle.fighters(side));
      List<Unit> versatile =
          battle.flyers(side).stream()
              .filter(it -> Battle.canFight(it) && Battle.canBomb(it))
              .toList();
      if (!versatile.isEmpty() && !battle.flyers(battle.opponent(side)).isEmpty()) {
        String prompt =
            "Choose which fly as fighters in " + battle.where() + ". The rest attack ships.";
        Form form = Form.pickSome(Words.options(versatile), 0, versatile.size());
        List<Unit> advised = versatile.stream().filter(fighters::contains).toList();
        Decision decision =
            battle
                .decision(Naval.AIR_ROLES, side, prompt, form)
                .orElse(Answer.list(Units.ids(advised)));
        fighters.removeAll(versatile);
        fighters.addAll(battle.sea.board.units(play.ask(decision).options()));
      }
      battle.put(play, side, Battle.FIGHTERS, Units.ids(fighters));
    }
  }

  private static List<Salvo> salvoes(Battle battle) {
    NavalCombat combat = NavalCombat.of(battle.state);
    return battle.sides().stream()
        .flatMap(it -> combat.salvoes(it, battle.type()).stream())
        .toList();
  }

  private static void exchange(Play play) {
    Battle battle = Battle.of(play);
    for (Salvo salvo : salvoes(battle)) {
      NavalCombat.of(play)
          .fire(play, salvo.side(), salvo.fire(), Gunnery.total(battle, salvo), salvo.targets());
    }
  }

  static void strike(Play play) {
    Battle battle = Battle.of(play);
    for (Salvo salvo : salvoes(battle)) {
      int factors =
          salvo.fire().equals(SeaBattle.AIR)
              ? new Strike(battle, salvo).runTheFlak(play)
              : Gunnery.total(battle, salvo);
      if (factors > 0) {
        NavalCombat.of(play).fire(play, salvo.side(), salvo.fire(), factors, salvo.targets());
      }
    }
  }

  private static void aftermath(Play play) {
    Battle battle = Battle.of(play);
    List<Unit> leaving = new ArrayList<>(battle.units(Battle.ABORTED));
    battle.units(Battle.TURNED_BACK).stream().filter(it -> !Ships.isShip(it)).forEach(leaving::add);
    leave(play, leaving.stream().distinct().toList());
    sendToRepair(play, battle);
  }

  static void sendToRepair(Play play, Battle battle) {
    battle.units(Battle.DAMAGED).forEach(ship -> Units.move(play, ship, Ships.REPAIR_POOL));
    battle.forget(play, Battle.DAMAGED);
    battle.forget(play, Battle.ABORTED);
  }

  private static void leave(Play play, List<Unit> units) {
    Harbours.flee(play, units.stream().filter(Ships::isShip).toList());
    List<Unit> aircraft = units.stream().filter(unit -> !Ships.isShip(unit)).toList();
    if (!aircraft.isEmpty()) {
      play.emit(Event.signal(Naval.AIRCRAFT_ABORTED).with("units", Units.ids(aircraft)));
    }
  }

  private static void withdraw(Play play) {
    Battle battle = Battle.of(play);
    battle.nextRound(play);
    if (battle.sides().stream().anyMatch(side -> battle.belligerents(side).isEmpty())) {
      play.exit(ROUND);
      return;
    }
    for (String side : battle.sides()) {
      List<Unit> surfaced = battle.present(side);
      if (!surfaced.isEmpty() && withdraws(play, battle, side, surfaced)) {
        String text = battle.leader(side).name() + " withdraws from " + battle.where() + ".";
        battle.report(play, Words.event(Naval.WITHDRAW, text, surfaced));
        leave(play, surfaced);
        play.exit(ROUND);
        return;
      }
    }
  }

  private static boolean withdraws(Play play, Battle battle, String side, List<Unit> own) {
    Form form =
        Form.pickOne(
            List.of(
                Option.of(STAY, "Stay").with("text", "Both sides search again"),
                Option.of(WITHDRAW, "Withdraw")
                    .with("text", Words.units(own, "return") + " to base")));
    boolean beaten = Advice.isBeaten(play, own, battle.present(battle.opponent(side)));
    String prompt = "Stay in " + battle.where() + " for another round?";
    Decision decision =
        battle
            .decision(Naval.WITHDRAW, side, prompt, form)
            .orElse(Answer.one(beaten ? WITHDRAW : STAY));
    return play.ask(decision).option().equals(WITHDRAW);
  }
}
