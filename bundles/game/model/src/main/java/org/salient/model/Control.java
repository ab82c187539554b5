package org.salient.model;

import org.jspecify.annotations.Nullable;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.model.map.Country;
import org.salient.model.map.Region;

/** Changes to who controls hexes, regions and countries. {@link Board} tells how they stand. */
public final class Control {
  /** The status of a major power's unconquered home country. */
  public static final String HOME = "home";

  /** The status of a minor country or possession that fights for a major power. */
  public static final String ALIGNED = "aligned";

  /** The status of a country that is held by force, and raises no units. */
  public static final String CONQUERED = "conquered";

  /** The status of a country that no power controls. */
  public static final String NEUTRAL = "neutral";

  private Control() {}

  /**
   * Takes a hex for a power whose units enter it, unless it is friendly already. A friend's land
   * goes back to that friend.
   */
  public static void take(Editor editor, int hex, Power power) {
    Board board = Board.of(editor);
    if (!board.isFriendlyHex(hex, power)) {
      Powers powers = board.powers();
      set(editor, hex, board.owner(hex).filter(it -> powers.areFriends(power, it)).orElse(power));
    }
  }

  /** Gives a land hex to a power, and emits {@link Events#CONTROL_CHANGED} if that is news. */
  public static void set(Editor editor, int hex, Power power) {
    Board board = Board.of(editor);
    if (board.controllerIndex(hex) == power.index() || !board.map().isLand(hex)) {
      return;
    }
    String from = board.controller(hex).map(Power::id).orElse(null);
    String name = board.map().grid().name(hex);
    assign(editor, hex, power);
    editor.emit(
        Event.signal(Events.CONTROL_CHANGED)
            .with("hex", name)
            .with("from", from)
            .with("power", power.id()));
  }

  /** Gives a land hex to a power by treaty: nobody has taken it, so there is no event. */
  public static void assign(Editor editor, int hex, Power power) {
    Board board = Board.of(editor);
    boolean owned = board.owner(hex).filter(power::equals).isPresent();
    editor.set(Tables.HEX_CONTROL, board.map().grid().name(hex), owned ? null : power.id());
  }

  /** Ends any occupation of a hex, so that it follows its region or country again. */
  public static void release(Editor editor, int hex) {
    editor.set(Tables.HEX_CONTROL, Board.of(editor).map().grid().name(hex), null);
  }

  /**
   * Gives a country to a power, or with null makes it neutral. Hexes that are occupied or lie in a
   * region with a holder of its own stay as they are.
   *
   * @param status {@link #HOME}, {@link #ALIGNED}, {@link #CONQUERED} or a module's own
   */
  public static void setCountry(
      Editor editor, Country country, @Nullable Power power, String status) {
    Data cell = power == null ? null : Data.map("power", power.id(), "status", status);
    editor.set(Tables.COUNTRY_CONTROL, country.id(), cell);
  }

  /**
   * Gives a region to a power whatever its countries, or with null returns it to them. Where two
   * such regions overlap, the one with the later id holds.
   */
  public static void setRegion(Editor editor, Region region, @Nullable Power power) {
    editor.set(
        Tables.REGION_CONTROL, region.id(), power == null ? null : Data.map("power", power.id()));
  }

  /** Makes a region neutral ground, whoever holds its countries. */
  public static void setNeutral(Editor editor, Region region) {
    editor.set(Tables.REGION_CONTROL, region.id(), Data.map("power", ""));
  }
}
