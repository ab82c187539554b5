package org.salient.tacticalland.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.storage.DataFiles;
import org.salient.tactics.Actor;
import org.salient.tactics.Battle;
import org.salient.tactics.Compass;
import org.salient.tactics.Run;
import org.salient.tactics.Witness;

/** A small battle for a test. Attackers are a1, a2 and so on, and defenders d1, d2. */
final class Drill implements Witness {
  static final Content CONTENT =
      Content.of(
          Map.of(
              "tables/regiments",
              document("tables/regiments"),
              Muster.TABLES,
              document(Muster.TABLES)));

  private static final int SEEDS = 40;

  final Run run;
  final List<String> notes = new ArrayList<>();
  final List<String> shots = new ArrayList<>();

  Drill(Battle battle) {
    run = new Run(new TacticalLand(), battle, CONTENT);
  }

  /** Rows of regiments, who have only the orders that their rows give. */
  Drill(String attackers, String defenders) {
    this(battle(attackers, defenders));
  }

  static Data document(String name) {
    try (InputStream in = Drill.class.getResourceAsStream("/content/" + name + ".yaml")) {
      return DataFiles.read(name + ".yaml", in);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static Data yaml(String text) {
    return DataFiles.parse("drill.yaml", text.getBytes(StandardCharsets.UTF_8));
  }

  static Battle battle(String attackers, String defenders) {
    return Battle.of(
        yaml(
            """
            kind: land
            attacker: {plan: none, breaks: 0, regiments: [%s]}
            defender: {plan: none, breaks: 0, regiments: [%s]}
            """
                .formatted(attackers, defenders)));
  }

  /** The mean of a measure over many seeds, after so many ticks. */
  static double mean(Battle battle, int ticks, ToDoubleFunction<Drill> measure) {
    return IntStream.range(0, SEEDS)
        .mapToDouble(seed -> measure.applyAsDouble(new Drill(battle.withSeed(seed)).play(ticks)))
        .average()
        .orElseThrow();
  }

  Drill play(int ticks) {
    run.playTo(run.tick() + ticks, this);
    return this;
  }

  Drill order(String unit, String order) {
    run.give(unit, order);
    return this;
  }

  Regiment unit(String id) {
    return (Regiment) run.actor(Data.of(id));
  }

  double gap() {
    return Compass.distance(unit("a1"), unit("d1"));
  }

  long noted(String words) {
    return notes.stream().filter(note -> note.contains(words)).count();
  }

  long volleys(String by) {
    return shots.stream().filter(shot -> shot.equals(by + " fire")).count();
  }

  @Override
  public void shot(Actor from, Actor at, String weapon, boolean hit) {
    shots.add(from.id() + " " + weapon);
  }

  @Override
  public void note(Actor about, Supplier<String> sentence) {
    notes.add(sentence.get());
  }
}
