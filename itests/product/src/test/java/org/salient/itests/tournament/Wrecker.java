package org.salient.itests.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.ai.Level;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;

/** A stranger's AI that hangs, exits or fills the heap, as its level says. */
public final class Wrecker implements Ai {
  private static final List<long[]> HOARD = new ArrayList<>();

  @Override
  public String id() {
    return "wrecker";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    System.out.print("an unfinished line");
    if (desk.level() == Level.EASY) {
      System.exit(0);
    }
    while (desk.level() == Level.MEDIUM) {
      HOARD.add(new long[1 << 18]);
    }
    while (true) {
      LockSupport.park();
    }
  }
}
