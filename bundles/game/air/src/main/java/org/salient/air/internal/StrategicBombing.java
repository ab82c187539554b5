package org.salient.air.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.Distribution;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;
import org.salient.model.air.Mission;
import org.salient.model.air.Raid;

/** The mission against industry. */
final class StrategicBombing implements Mission {
  private static final Distribution<Integer> DIE = Distribution.die(10);
  private static final AirTables.Damage NONE = new AirTables.Damage(0, 0);

  /** Build points for each point of damage. */
  private static final double POINT = 1.2;

  private record Throw(int die, AirTables.Damage damage) {}

  @Override
  public String id() {
    return Air.STRATEGIC_BOMBING;
  }

  @Override
  public String title() {
    return "Strategic bombing";
  }

  @Override
  public String help() {
    return "Bombers add up their strategic ratings and roll for damage. Each point takes one"
        + " factory or oil field out of this turn's production. Factories have flak of their own.";
  }

  @Override
  public String rating() {
    return Air.STRATEGIC;
  }

  @Override
  public IntStream targets(State state, Power power) {
    return all(state, power).mapToInt(Bombing.Target::hex);
  }

  private static Stream<Bombing.Target> all(State state, Power raider) {
    return Powers.of(state).enemies(raider).stream()
        .flatMap(it -> Ruins.of(state).intact(it).stream());
  }

  private static List<Bombing.Target> there(State state, Raid raid) {
    return all(state, raid.power()).filter(target -> target.hex() == raid.hex()).toList();
  }

  @Override
  public String describeTargets() {
    return "a hex with enemy factories or oil that still work";
  }

  private static int bonus(State state, Raid raid) {
    return raid.isOpposed() ? 0 : AirTables.of(state).bombs().unopposed();
  }

  private static CombatRoll<Throw> roll(State state, Raid raid) {
    long factors = Math.round(raid.factors(state, Air.STRATEGIC));
    int most = there(state, raid).stream().mapToInt(Bombing.Target::points).sum();
    List<AirTables.Damage> rolls =
        AirTables.of(state).bombs().columns().stream()
            .filter(column -> column.factors() <= factors)
            .reduce((lower, higher) -> higher)
            .map(AirTables.Load::rolls)
            .orElse(List.of(NONE));
    int bonus = bonus(state, raid);
    return CombatRoll.of(
        Air.STRATEGIC_BOMBING,
        DIE.map(
            die -> {
              AirTables.Damage cell = rolls.get(Math.min(rolls.size(), die + bonus) - 1);
              return new Throw(
                  die, new AirTables.Damage(Math.min(most, cell.points()), cell.stars()));
            }));
  }

  private static String describe(AirTables.Damage damage) {
    String points = damage.points() == 0 ? "No damage" : Phrases.count(damage.points(), "point");
    return damage.stars() == 0 ? points : points + " and " + Phrases.count(damage.stars(), "star");
  }

  @Override
  public Preview preview(State state, Raid raid) {
    Preview preview = Preview.of("Strategic bombing of " + Words.place(state, raid.hex()));
    preview = Words.bombLoad(preview, state, raid, Air.STRATEGIC);
    for (Bombing.Target target : there(state, raid)) {
      String most = "at most " + Phrases.count(target.points(), "point");
      preview = preview.line("Target: " + target.kind().replace('-', ' '), most, AirModule.ID);
    }
    return preview
        .line(
            "If no fighter meets it",
            Phrases.signed(bonus(state, raid)) + " to the roll",
            AirModule.ID)
        .odds("Damage", roll(state, raid).chances(state), thrown -> describe(thrown.damage()));
  }

  @Override
  public double worth(State state, Raid raid) {
    return POINT * roll(state, raid).chances(state).expected(thrown -> thrown.damage().points());
  }

  @Override
  public void strike(Play play, Raid raid) {
    String load = Phrases.count((int) Math.round(raid.factors(play, Air.STRATEGIC)), "factor");
    int bonus = bonus(play, raid);
    Supplier<String> about =
        () ->
            "%s against %s, with %s and %s to the roll."
                .formatted(
                    Words.units(raid.bombers()),
                    Words.place(play, raid.hex()),
                    load,
                    Phrases.signed(bonus));
    Throw thrown = roll(play, raid).roll(play, about, it -> describe(it.damage()));
    Map<String, Integer> hits =
        Ruins.of(play).hit(play, there(play, raid), thrown.damage().points());
    String text =
        "%s %s with %s, and rolls %d%s. %s."
            .formatted(
                raid.power().name() + " bombs",
                Words.place(play, raid.hex()),
                load,
                thrown.die(),
                bonus == 0 ? "" : Phrases.signed(bonus),
                describe(thrown.damage()));
    play.emit(
        Words.event(play, Air.STRATEGIC_BOMBING, text, raid.hex(), raid.bombers())
            .with("victim", Board.of(play).controller(raid.hex()).map(Power::id).orElse(null))
            .with("points", thrown.damage().points())
            .with("stars", thrown.damage().stars())
            .with("hits", hits));
  }
}
