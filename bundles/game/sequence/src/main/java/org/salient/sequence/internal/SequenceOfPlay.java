package org.salient.sequence.internal;

import static org.salient.api.Step.leaf;
import static org.salient.api.Step.sequence;

import org.salient.api.Step;
import org.salient.model.Impulse;
import org.salient.model.Steps;

/** The tree of steps that {@link Steps} names, with the help that players see. */
final class SequenceOfPlay {
  private SequenceOfPlay() {}

  static Step setUp() {
    return sequence(
            "setup",
            "Set-up",
            leaf("scenario", "Scenario", ScenarioSetup::run)
                .help("Borders, wars and forces are laid out as the scenario describes them."),
            leaf("redeploy", "Free set-up", Redeployment::run)
                .when(Redeployment::isAllowed)
                .help("Shift any of your units before play begins, or accept them as they stand."))
        .help("The opening position is laid out.");
  }

  static Step turn() {
    return Step.turns(
            "turn",
            "Turn",
            leaf("begin", "New turn", Impulses::beginTurn).help("The calendar moves on."),
            reinforcement(),
            place("lending", "Lending", "Allies promise each other resources and build points."),
            leaf("initiative", "Initiative", Initiative::run)
                .help(
                    "Each side rolls a die, and the winner chooses who moves first. The initiative"
                        + " track adds to one side's roll and wins it ties."),
            action(),
            end())
        .help(
            "A turn is two months. After reinforcements arrive, the sides take impulses by turns"
                + " until a die roll ends them.");
  }

  private static Step reinforcement() {
    return sequence(
            "reinforcement",
            "Reinforcement",
            leaf("force-pools", "Force pools", Reinforcements::muster)
                .help("Each new year adds counters to those that a power can build."),
            leaf("arrivals", "Arrivals", Reinforcements::placeArrivals)
                .help(
                    "Place each new unit in a city of its home country, and each ship in a port."
                        + " A unit that finds no room waits for the next turn."))
        .help("New units join the war.");
  }

  private static Step action() {
    return Step.loop(
            "action",
            "Action stage",
            leaf("weather", "Weather", WeatherRoll::run)
                .when(state -> Impulse.of(state).number() % 2 == 0)
                .help(
                    "One roll sets the weather everywhere for both sides' next impulses. Bad"
                        + " weather slows armies, grounds aircraft and makes the turn shorter."),
            impulse(),
            leaf("end-test", "End of turn?", Impulses::end)
                .help(
                    "A die roll may end the turn. It cannot in the first few impulses; then the"
                        + " chance grows, faster in bad weather and when a side passes."))
        .help("The sides take impulses by turns. Nobody knows which will be the last.");
  }

  private static Step impulse() {
    return sequence(
            "impulse",
            "Impulse",
            leaf("begin", "New impulse", Impulses::begin).help("The next side takes over."),
            place("declare-war", "Declarations of war", "Powers declare war and align minors."),
            leaf("reserves", "Reserves", Reinforcements::placeReserves)
                .help(
                    "A power that is at war calls out its reserves. They arrive spent: they"
                        + " defend, but cannot move or attack until they are reorganised."),
            leaf("choose-action", "Choose an action", Actions::choose)
                .help(
                    "Your action sets how much you can do in this impulse. A land, air or naval"
                        + " action frees that one service; a combined action gives a little of"
                        + " each. Passing makes the turn more likely to end."),
            place("port-attack", "Port attack", "Aircraft strike ships in harbour."),
            place("naval-air", "Naval air", "Aircraft fly out to patrol a sea area."),
            place("naval-movement", "Naval movement", "Ships put to sea or return to port."),
            place("naval-combat", "Naval combat", "The phasing side searches for enemy ships."),
            place("opponent-naval-combat", "Enemy naval combat", "The other side searches too."),
            place("strategic-bombing", "Strategic bombing", "Bombers attack enemy industry."),
            place("ground-strike", "Ground strike", "Bombers try to disorganise enemy units."),
            place(
                "rail-movement", "Rail movement", "A few units travel far by rail, ending spent."),
            place("land-movement", "Land movement", "Land units march, each once in an impulse."),
            place("air-transport", "Air transport", "Transport aircraft carry light units."),
            place("unloading", "Unloading", "Troops go ashore on a friendly coast."),
            place("invasion", "Invasion", "Troops storm an enemy coast from ships offshore."),
            place("paradrop", "Paradrop", "Paratroops jump into an enemy hex."),
            place("land-combat", "Land combat", "All attacks are declared, then fought in turn."),
            place("air-rebase", "Air rebase", "Aircraft fly to new bases."),
            place("reorganisation", "Reorganisation", "Spent units are made ready to act again."))
        .help("One side moves and fights. Allied powers give their orders at the same time.");
  }

  private static Step end() {
    return sequence(
            "end",
            "End of turn",
            place("unrest", "Unrest", "Occupied countries may resist."),
            place("diplomacy", "Diplomacy", "Pacts wear thin, and neutrals drift towards war."),
            place("return-to-base", "Return to base", "Ships and aircraft at sea may go home."),
            leaf("final-reorganisation", "Final reorganisation", Impulses::reorganise)
                .help("Spent units become ready again for the next turn."),
            place("breakdown", "Breakdown", "Where a rule allows it, large units split up."),
            place("production", "Production", "Factories turn resources into new units."),
            place("reform", "Reforming", "Where a rule allows it, small units join up."),
            place("peace", "Peace", "Countries are conquered, liberated or make peace."),
            leaf("victory", "Victory check", Victory::check)
                .help(
                    "A side scores a point for each objective that it holds, less the number that"
                        + " the scenario expects of it. After the last turn, the higher score wins."))
        .help("Both sides recover, build, and count their objectives.");
  }

  /** A step that other modules fill. */
  private static Step place(String name, String title, String help) {
    return sequence(name, title).help(help);
  }
}
