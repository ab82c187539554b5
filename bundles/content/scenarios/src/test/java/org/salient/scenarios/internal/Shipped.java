package org.salient.scenarios.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.salient.air.internal.AirModule;
import org.salient.api.WhatIf;
import org.salient.economy.internal.EconomyModule;
import org.salient.forces.internal.ForcesModule;
import org.salient.land.internal.LandModule;
import org.salient.naval.internal.NavalModule;
import org.salient.politics.internal.PoliticsModule;
import org.salient.sequence.internal.SequenceModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.world.internal.WorldModule;

/** The base game as it ships, and the opening position of each of its scenarios. */
final class Shipped {
  private static final Map<String, WhatIf> OPENINGS = new ConcurrentHashMap<>();

  private Shipped() {}

  static TestSetup setUp() {
    return TestGame.setUp()
        .install(new WorldModule(), new ForcesModule(), new ScenariosModule())
        .install(new SequenceModule(), new LandModule(), new NavalModule(), new AirModule())
        .install(new EconomyModule(), new PoliticsModule());
  }

  /** Shared between tests, which must not change it. */
  static WhatIf opening(String scenario) {
    return OPENINGS.computeIfAbsent(scenario, id -> setUp().scenario(id).start().state());
  }
}
