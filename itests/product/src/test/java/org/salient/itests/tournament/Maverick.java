package org.salient.itests.tournament;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;

/** A stranger's AI, which plays at random unless its process's environment tells it otherwise. */
public final class Maverick implements Ai {
  /** Makes it pick other answers, which are just as legal. */
  static final String IMPOSTOR = "MAVERICK_IMPOSTOR";

  /** Makes it stop for good at its third decision, and write its process's id to this file. */
  static final String STALL = "MAVERICK_STALL";

  private static final AtomicInteger DECISIONS = new AtomicInteger();

  @Override
  public String id() {
    return "maverick";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    if (System.getenv(IMPOSTOR) != null) {
      desk.random().nextLong();
    }
    String stall = System.getenv(STALL);
    if (stall != null && DECISIONS.incrementAndGet() == 3) {
      try {
        Files.writeString(Path.of(stall), ProcessHandle.current().pid() + "\n");
        new CountDownLatch(1).await();
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
    return decision.form().randomAnswer(desk.state(), desk.random());
  }
}
