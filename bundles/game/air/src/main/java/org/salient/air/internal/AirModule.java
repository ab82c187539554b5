package org.salient.air.internal;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.Tally;
import org.salient.api.data.Data;
import org.salient.model.Events;
import org.salient.model.Queries;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.AirCombat;
import org.salient.model.air.AntiAir;
import org.salient.model.air.Aviation;
import org.salient.model.air.Bombing;
import org.salient.model.air.Missions;

/** The air war. */
@Component
public final class AirModule implements GameModule {
  static final String ID = "air";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    registrar.provide(Aviation.SERVICE, Wings::of);
    registrar.provide(Missions.SERVICE, Sorties::of);
    registrar.provide(AirCombat.SERVICE, Gunners::of);
    registrar.provide(AntiAir.SERVICE, Flak::new);
    registrar.provide(Bombing.SERVICE, Ruins::of);
    registrar.contribute(Queries.ROOM, AirModule::room);
    registrar.digression(RaidSteps.digression());
    registrar.digression(DogfightSteps.digression());
    addMissions(registrar);
    addPatrols(registrar);
    Rebasing.register(registrar);
    if (registrar.isOn("naval")) {
      AtSea.register(registrar);
    }
    registrar.on(Events.TURN_BEGUN, (play, event) -> Ruins.repair(play));
    registrar.on(Events.UNIT_DESTROYED, AirModule::forget);
    advise(registrar);
    AirDisplay.register(registrar);
  }

  private static void room(State state, Queries.Placement placement, Tally<Boolean> room) {
    Unit unit = placement.unit();
    int needed = unit.hex() == placement.hex() ? 0 : 1;
    if (Wings.isAircraft(unit) && Wings.of(state).bases.spare(placement.hex()) < needed) {
      room.set(false, "Air stacking limit");
    }
  }

  private static void forget(Play play, Event destroyed) {
    String unit = destroyed.get("unit").asText();
    Flight.forget(play, unit);
    play.set(Bases.HOME, unit, null);
  }

  private static void addMissions(Registrar registrar) {
    registrar.append(Steps.STRATEGIC_BOMBING, Missions.add(registrar, new StrategicBombing()));
    registrar.append(Steps.GROUND_STRIKE, Missions.add(registrar, new GroundStrike()));
    registrar.append(Steps.AIR_TRANSPORT, Missions.add(registrar, new Airlift()));
    registrar.before(Steps.REORGANISATION + "/hq", Missions.add(registrar, new Resupply()));
    GroundSupport.register(registrar);
    Paradrop.register(registrar);
  }

  private static void addPatrols(Registrar registrar) {
    registrar.before(
        Steps.PORT_ATTACK,
        Step.leaf(
                "air-patrol",
                "Air patrol",
                it -> FighterTasking.PATROL.run(it, Order.opponents(it)))
            .help(
                "Before the enemy's raids are known, your fighters may fly up to their full range"
                    + " to guard a hex for this impulse. They are spent afterwards. Within half"
                    + " range there is no need: you can wait, and intercept."));
    registrar.after(
        Steps.REORGANISATION,
        Step.leaf("air-bases", "Air bases", AirModule::tidyUp)
            .when(state -> Flight.any(state) || !Rebasing.homeless(state).isEmpty())
            .help("Patrols land, and aircraft leave bases that can no longer hold them."));
  }

  private static void tidyUp(Play play) {
    Flight.landAll(play);
    play.digress(Air.EVACUATION_STEP, Data.EMPTY_MAP);
  }

  private static void advise(Registrar registrar) {
    registrar.advise(Air.PATROL, FighterTasking.PATROL::advise);
    registrar.advise(Air.ESCORT, FighterTasking.ESCORT::advise);
    registrar.advise(Air.INTERCEPT, FighterTasking.INTERCEPT::advise);
    registrar.advise(Air.ABORT, DogfightSteps::adviseBreakOff);
    // The defaults of these are worked out from the position.
    for (String kind :
        List.of(Air.LINE_UP, Air.LOSSES, Air.FLAK_LOSSES, Air.SUPPLIES, Air.EVACUATE)) {
      registrar.advise(kind, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    }
  }
}
