package org.salient.savedresources.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Power;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;

/** Oil and build points can be saved on the map. */
@Component
public final class SavedResources implements GameModule {
  @Override
  public String id() {
    return "saved-resources";
  }

  @Override
  public void register(Registrar registrar) {
    OilStores.register(registrar);
    Savings.register(registrar);
    registrar.contribute(Bombing.TARGETS, SavedResources::targets);
    registrar.on(Air.STRATEGIC_BOMBING, SavedResources::bomb);
    Display.HEX_NOTES.add(registrar, (state, hex) -> notes(stock -> stock.at(state, hex)));
    Display.FIGURES.add(
        registrar,
        (state, power) ->
            notes(stock -> stock.heldBy(state, power).values().stream().mapToInt(it -> it).sum()));
  }

  private static List<Note> notes(ToIntFunction<Stock> amount) {
    return Stream.of(Stock.values())
        .filter(stock -> amount.applyAsInt(stock) > 0)
        .map(stock -> Note.of(stock.title, Integer.toString(amount.applyAsInt(stock))))
        .toList();
  }

  /** Bombs fall on factories first, then on savings, and last on oil wells. */
  private static void targets(State state, Power power, Tally<List<Bombing.Target>> tally) {
    List<Bombing.Target> targets = new ArrayList<>(tally.value());
    for (Stock stock : Stock.values()) {
      stock
          .heldBy(state, power)
          .forEach((hex, amount) -> targets.add(new Bombing.Target(hex, stock.id, amount)));
    }
    targets.sort(Comparator.comparing(target -> target.kind().equals(Bombing.OIL)));
    tally.set(targets, "Savings");
  }

  private static void bomb(Play play, Event raid) {
    int hex = Board.of(play).map().locate(raid.get("hex"));
    for (Stock stock : Stock.values()) {
      stock.add(play, hex, -raid.get("hits").get(stock.id).asInt(0));
    }
  }
}
