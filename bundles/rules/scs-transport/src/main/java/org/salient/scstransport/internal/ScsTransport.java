package org.salient.scstransport.internal;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;
import org.salient.model.land.LandCombat;
import org.salient.model.map.Place;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;

/** Surface warships carry divisions. */
@Component
public final class ScsTransport implements GameModule {
  private static final String LABEL = "Warship transport";

  /** The least chance of winning the beach at which a division is advised to land. */
  private static final double GOOD_CHANCE = 0.6;

  @Override
  public String id() {
    return "scs-transport";
  }

  @Override
  public void register(Registrar registrar) {
    registrar.contribute(
        Sealift.CAPACITY,
        (state, ship, room) -> {
          if (ship.has(Ships.WARSHIP) && room.value() == 0) {
            room.set(1, LABEL);
          }
        });
    registrar.contribute(
        Sealift.ACCEPTS,
        (state, load, accepted) -> {
          Unit cargo = load.cargo();
          if (load.ship().has(Ships.WARSHIP)
              && cargo.isDivision()
              && cargo.has("infantry")
              && !cargo.has("motorised")) {
            accepted.set(true, LABEL);
          }
        });
    registrar.advise(Naval.INVADE, ScsTransport::advise);
  }

  /** Lands a division from a warship at a port that it is likely to take alone. */
  private static Optional<Answer> advise(WhatIf state, Decision decision) {
    Board board = Board.of(state);
    LandCombat combat = LandCombat.of(state);
    for (Option option : decision.form().options()) {
      Unit division = board.unit(option.id());
      if (board.unit(division.location().carrier().orElseThrow()).has(Ships.WARSHIP)) {
        List<String> alone = List.of(division.id());
        for (Option beach : ((Form.Assign) decision.form()).targets(state, alone)) {
          int hex = board.map().locate(beach.id());
          if (board.map().place(hex).filter(Place::isPort).isPresent()
              && combat.declared().stream().noneMatch(attack -> attack.hex() == hex)
              && combat
                      .odds(Attack.on(hex, List.of(division)))
                      .results()
                      .probability(ScsTransport::wins)
                  >= GOOD_CHANCE) {
            return Optional.of(Answer.assign(alone, beach.id()));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static boolean wins(CombatResult result) {
    return result.clearsHex() && result.attackerLosses() == 0;
  }
}
