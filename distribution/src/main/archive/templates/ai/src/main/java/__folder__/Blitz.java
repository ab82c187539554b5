package __package__;

import java.util.Optional;
import org.salient.ai.Behaviour;
import org.salient.ai.Proposal;
import org.salient.ai.Situation;
import org.salient.api.decision.Answer;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;

/** Takes the blitz table in attack, and leaves the choice in defence to the staff. */
final class Blitz implements Behaviour {
  @Override
  public String id() {
    return "always-blitz";
  }

  @Override
  public boolean handles(String decisionKind) {
    return decisionKind.equals(Land.TABLE);
  }

  @Override
  public Optional<Proposal> propose(Situation situation) {
    LandCombat combat = LandCombat.of(situation.state());
    Proposal blitz = Proposal.of(Answer.one(CombatTable.BLITZ), "Speed is everything.");
    return combat
        .current()
        .filter(attack -> combat.odds(attack).attackerChooses())
        .map(attack -> blitz.scored(2 * Proposal.ROUTINE));
  }
}
