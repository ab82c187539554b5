package org.salient.land.internal;

import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.Country;
import org.salient.model.map.WorldMap;

/** Which cities and headquarters serve the units of one country, until the politics change. */
final class SupplySources {
  private final Board board;
  private final Front front;
  private final WorldMap map;
  private final Power power;
  private final String country;
  private final boolean minor;
  private final boolean[] primary;
  private final boolean[] secondary;

  SupplySources(State state, Power power, String country) {
    board = Board.of(state);
    front = Front.of(state);
    map = board.map();
    this.power = power;
    this.country = country;
    minor = !power.homeCountries().contains(country);
    primary = new boolean[map.countries().size()];
    secondary = new boolean[primary.length];
    for (Country each : map.countries()) {
      if (board.controller(each.id()).filter(this::cooperates).isPresent()) {
        String status = board.status(each.id());
        boolean own = each.id().equals(country) && !status.equals(Control.CONQUERED);
        primary[each.index()] = own || status.equals(Control.HOME);
        secondary[each.index()] = !primary[each.index()];
      }
    }
  }

  private boolean cooperates(Power other) {
    return minor ? other.equals(power) : board.powers().cooperate(power, other);
  }

  /** A friendly city at home, or in the home country of a cooperating power. */
  boolean isPrimary(int hex) {
    return isCityOf(primary, hex);
  }

  /** A cooperating HQ other than the one that is asking, or the capital of a controlled country. */
  boolean isSecondary(int hex, @Nullable Unit asking) {
    return hq(hex, asking) != null
        || (isCityOf(secondary, hex) && map.place(hex).orElseThrow().isCapital());
  }

  private boolean isCityOf(boolean[] countries, int hex) {
    return map.isCity(hex)
        && map.countryIndex(hex) >= 0
        && countries[map.countryIndex(hex)]
        && front.isFriendly(hex, power);
  }

  private @Nullable Unit hq(int hex, @Nullable Unit asking) {
    if (front.hasFriend(hex, power)) {
      for (Unit unit : board.unitsAt(hex)) {
        if (Arms.isHq(unit) && serves(unit) && !unit.equals(asking)) {
          return unit;
        }
      }
    }
    return null;
  }

  private boolean serves(Unit hq) {
    return hq.isMinor()
        ? hq.power().equals(power) && (!minor || hq.country().equals(country))
        : cooperates(hq.power());
  }

  /** The source in a hex, in words. */
  String describe(int hex) {
    Unit hq = isPrimary(hex) ? null : hq(hex, null);
    return hq == null ? map.describe(hex) : hq.name() + " at " + map.describe(hex);
  }
}
