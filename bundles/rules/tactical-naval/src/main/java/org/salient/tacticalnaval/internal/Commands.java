package org.salient.tacticalnaval.internal;

import java.util.function.ToDoubleFunction;
import org.salient.script.Command;
import org.salient.script.Type;
import org.salient.script.Words;
import org.salient.tacticalnaval.internal.Claim.Manner;

/** What a doctrine can command. One that needs a contact does nothing without. */
final class Commands {
  private Commands() {}

  static void helm(Words.Section<Watch> words) {
    words.command(
        "setcrs",
        "Steers a course.",
        (watch, command) -> watch.set(watch.own.rudder, command, command.number(0)),
        Type.NUMBER);
    steer(words, "steer_to", "Steers at the contact.", Manner.OFF_THE_BOW, 0);
    steer(words, "steer_abeam", "Puts the contact on the nearer beam.", Manner.OFF_THE_BOW, 90);
    steer(words, "steer_evasive", "Puts the contact on a quarter.", Manner.OFF_THE_BOW, 135);
    steer(words, "steer_away", "Puts the contact astern.", Manner.AWAY, 0);
    steer(words, "intercept", "Steers to meet the contact.", Manner.INTERCEPT, 0);
    words.command(
        "steer_oblique",
        "Puts the contact so many degrees off the nearer bow.",
        (watch, command) ->
            watch.aim(watch.own.rudder, command, Manner.OFF_THE_BOW, command.number(0)),
        Type.NUMBER);
    words.command(
        "terminal_home",
        "Steers to hit the contact, in altitude too.",
        (watch, command) -> {
          watch.aim(watch.own.rudder, command, Manner.INTERCEPT, 0);
          watch.aim(watch.own.planes, command, Manner.SET, 0);
        });
    words.command(
        "setspd",
        "Sets the speed, in knots.",
        (watch, command) ->
            watch.set(watch.own.throttle, command, command.number(0) * Figures.KNOT),
        Type.NUMBER);
    pace(words, "min_spd", "least", Design.Handling::least);
    pace(words, "loiter_spd", "loitering", Design.Handling::loiter);
    pace(words, "transit_spd", "transit", Design.Handling::transit);
    pace(words, "max_spd", "best", Design.Handling::most);
    words.command(
        "setalt",
        "Goes to an altitude in metres, below 0 under water.",
        (watch, command) -> watch.set(watch.own.planes, command, command.number(0)),
        Type.NUMBER);
    words.command(
        "setpitch", "Climbs at an angle, or dives if below 0.", Watch::pitch, Type.NUMBER);
    words.command("land", "Sends an aircraft back to its base.", Watch::land);
    words.command(
        "tactic_center",
        "Moves the scenario's patrol to where the platform is.",
        (watch, command) -> watch.own.mission.recentre());
  }

  static void weapons(Words.Section<Watch> words) {
    words.command(
        "tactic",
        "Attaches a doctrine to a new contact. At any other time it does nothing.",
        (watch, command) -> watch.assign(command.get(0, DoctrineWords.TACTIC)),
        DoctrineWords.TACTIC);
    words.command(
        "identify",
        "Sets what the contact is taken for.",
        (watch, command) ->
            watch.identify(Identity.valueOf(command.get(0, DoctrineWords.IDENTITY))),
        DoctrineWords.IDENTITY);
    words.command(
        "sensor",
        "Switches a sensor ON or OFF.",
        Commands::sensor,
        DoctrineWords.SENSOR,
        Type.NUMBER);
    words.command(
        "attack",
        "Fires a weapon at the contact whenever it is loaded and in range.",
        (watch, command) -> watch.attack(command, command.get(0, DoctrineWords.WEAPON)),
        DoctrineWords.WEAPON);
    words.command("attack_best", "Attacks with the best weapon in range.", Watch::attackBest);
    words.command(
        "fire_best",
        "Fires the strongest weapon at once, whatever the range.",
        (watch, command) -> watch.fireBest());
    words.command(
        "countermeasure",
        "Launches a decoy.",
        (watch, command) -> watch.countermeasure(command.get(0, DoctrineWords.WEAPON)),
        DoctrineWords.WEAPON);
    words.command(
        "launch",
        "Launches an aircraft, if one is aboard and the deck is clear.",
        (watch, command) -> watch.launch(command.get(0, DoctrineWords.AIRCRAFT)),
        DoctrineWords.AIRCRAFT);
    words.command("enable", "Arms a weapon and starts its seeker.", (watch, it) -> watch.enable());
    words.command(
        "detonate",
        "Sets a weapon off where it is.",
        (watch, command) -> watch.battle.armoury.detonate(watch.own));
    words.command(
        "shutdown", "Ends a weapon's run. Anything else stops and goes silent.", Watch::shutDown);
  }

  private static void sensor(Watch watch, Command command) {
    Sensor sensor = Sensor.values()[Sensor.TITLES.indexOf(command.get(0, DoctrineWords.SENSOR))];
    watch.own.switchSensor(sensor, command.number(1) != 0);
  }

  private static void steer(
      Words.Section<Watch> words, String name, String help, Manner manner, double angle) {
    words.command(name, help, (watch, it) -> watch.aim(watch.own.rudder, it, manner, angle));
  }

  private static void pace(
      Words.Section<Watch> words,
      String name,
      String which,
      ToDoubleFunction<Design.Handling> speed) {
    words.command(
        name,
        "Goes at its " + which + " speed.",
        (watch, it) ->
            watch.set(watch.own.throttle, it, speed.applyAsDouble(watch.own.design.handling())));
  }
}
