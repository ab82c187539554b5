package __package__;

import org.osgi.service.component.annotations.Component;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;

/** An attack by several units gains a column. One instance serves every game: keep no fields. */
@Component
public final class __Class__ implements GameModule {
  static final String ID = "__id__";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    int needed = registrar.settings().get("units").asInt();

    // The roll, the odds that players see and the AIs all ask this query.
    registrar.contribute(
        LandCombat.SHIFT,
        (state, combat, shift) -> {
          if (combat.attackers().size() >= needed) {
            shift.set(shift.value() + 1, "Massed attack");
          }
        });

    registrar.on(
        Land.COMBAT,
        (play, combat) -> {
          if (combat.get("units").size() >= needed) {
            play.emit(Event.of(ID, "It was a massed attack.").with("hex", combat.get("hex")));
          }
        });
  }
}
