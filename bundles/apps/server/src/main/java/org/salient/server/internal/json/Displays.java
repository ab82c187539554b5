package org.salient.server.internal.json;

import static org.salient.server.internal.json.Values.list;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Overlay;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.economy.Production;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the rules have to show about a state. A rule that fails here spoils nothing else. */
public final class Displays {
  private static final Logger LOG = LoggerFactory.getLogger(Displays.class);

  private final State state;
  private final Board board;
  private final Optional<Supply> supply;

  public Displays(State state) {
    this.state = state;
    this.board = Board.of(state);
    // A replay has no supply service, and nor has a game that waits for a module.
    this.supply = attempt(() -> Supply.of(state));
  }

  public Data unitReport(Unit unit) {
    Optional<Supply.Trace> trace =
        supply.filter(it -> unit.hex() != HexGrid.NONE).map(it -> it.trace(unit));
    return Data.map(
        "unit", new SceneJson(state).unit(unit),
        "supply", trace.map(this::trace).orElse(null),
        "notes",
            Stream.of(Display.UNIT_NOTES, Display.BADGES)
                .flatMap(it -> notes(it, unit).stream())
                .toList());
  }

  private Data trace(Supply.Trace trace) {
    return Data.map(
        "supplied", trace.isSupplied(),
        "text", trace.text(),
        "path", list(trace.path(), board.map().grid()::name));
  }

  /** Empty in a game without the land rules, or one that waits for a module. */
  public Optional<LandCombat> landCombat() {
    return attempt(() -> LandCombat.of(state));
  }

  public Data hexReport(int hex) {
    return Data.map(
        "hex", board.map().grid().name(hex),
        "title", board.map().describe(hex),
        "notes", notes(Display.HEX_NOTES, hex));
  }

  /** The power whose standpoint some seats take: their first, or else the game's first. */
  public Optional<Power> standpoint(List<String> seats) {
    return seats.stream()
        .flatMap(seat -> board.powers().playedBy(seat).stream())
        .findFirst()
        .or(() -> board.powers().inPlay().stream().findFirst());
  }

  /** The economy, unless the game has none or waits for a module. */
  public Optional<Production> production() {
    return attempt(() -> Production.of(state));
  }

  public List<Overlay> overlays(Power power) {
    return attempt(() -> Display.OVERLAYS.of(state, power)).orElse(List.of());
  }

  /** Where shades overlap, the later one shows. */
  public Data paint(Overlay overlay) {
    List<Data> shades = overlay.paint().asList();
    int[] shadeOf = new int[board.map().size()];
    Arrays.fill(shadeOf, Layer.NONE);
    for (int i = 0; i < shades.size(); i++) {
      for (Data hex : shades.get(i).get("hexes").asList()) {
        shadeOf[hex.asInt()] = i;
      }
    }
    List<String> labels = shades.stream().map(shade -> shade.get("label").asText()).toList();
    return Data.map(
        "id", overlay.id(),
        "title", overlay.title(),
        "legend", list(shades, shade -> shade.with("hexes", null)),
        "layer", new Layer(board.map().grid(), labels, hex -> shadeOf[hex]).json());
  }

  boolean isOutOfSupply(Unit unit) {
    return supply.flatMap(it -> attempt(() -> !it.isSupplied(unit))).orElse(false);
  }

  <A> List<Data> notes(Display<A, Note> display, A subject) {
    try {
      return display.of(state, subject).stream().map(Note::data).toList();
    } catch (RuntimeException | LinkageError failure) {
      LOG.debug("A rule's notes failed", failure);
      return List.of(Note.of("A rule failed", failure.toString()).warning().data());
    }
  }

  static <T> Optional<T> attempt(Supplier<T> ruleCode) {
    try {
      return Optional.of(ruleCode.get());
    } catch (RuntimeException | LinkageError failure) {
      LOG.debug("A rule had nothing to show", failure);
      return Optional.empty();
    }
  }
}
