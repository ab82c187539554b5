package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.map.HexGrid;
import org.salient.staff.internal.kit.Council;

/**
 * The attacks that the army would make in this impulse if the bombers did their work. They are
 * planned before it moves, so that the air force strikes where the army will.
 */
public final class Intentions {
  private final Council council;
  private final Data attacks;

  public Intentions(Council council) {
    this.council = council;
    String key = "intentions/" + council.power().id();
    Impulse impulse = Impulse.of(council.state());
    String now = council.state().turn() + "/" + impulse.number();
    if (impulse.left(council.power(), Impulse.LAND_ATTACKS) == 0) {
      attacks = Data.NULL;
      return;
    }
    if (!council.desk().note(key).get("when").asText("").equals(now)) {
      int mark = council.state().mark();
      List<Data> planned = MovePlanner.foresee(council).stream().map(this::data).toList();
      council.state().rollback(mark);
      council.desk().setNote(key, Data.map("when", now, "attacks", planned));
    }
    attacks = council.desk().note(key).get("attacks");
  }

  private Data data(Attack attack) {
    HexGrid grid = council.map().grid();
    return Data.map(
        "hex", grid.name(attack.hex()),
        "units", Council.ids(attack.attackers()),
        "from", attack.attackers().stream().map(it -> grid.name(attack.origin(it))).toList());
  }

  /** The attack on a hex, with its units where they would stand. */
  public Optional<Attack> on(int hex) {
    return attacks.asList().stream()
        .filter(note -> council.hex(note.get("hex").asText()) == hex)
        .findFirst()
        .map(note -> attack(hex, note));
  }

  private Attack attack(int hex, Data note) {
    List<Unit> units = new ArrayList<>(council.board().units(note.get("units").asTexts()));
    Attack attack = Attack.on(hex, units);
    for (int index = 0; index < units.size(); index++) {
      attack = attack.from(units.get(index), council.hex(note.get("from").get(index).asText()));
    }
    return attack;
  }
}
