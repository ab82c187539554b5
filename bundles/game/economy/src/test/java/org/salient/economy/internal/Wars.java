package org.salient.economy.internal;

import org.salient.api.data.Data;
import org.salient.land.internal.LandModule;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

/** Starts test wars with the economy on. */
final class Wars {
  static final String CW = "commonwealth";

  private Wars() {}

  static TestSetup setUp(TestWar war) {
    return war.setUp(new LandModule(), new NavalModule(), new EconomyModule());
  }

  static TestGame start(TestWar war) {
    return setUp(war).start();
  }

  /** The empire, with a Commonwealth convoy point in each of these areas. */
  static TestWar empire(String... areas) {
    return TestEmpire.convoys(TestEmpire.war(), "cp", CW, areas);
  }

  static TestWar with(TestWar war, String key, Object value) {
    return war.set("modules", Data.map("economy", Data.map(key, value)));
  }

  static Data trade(String from, String to, String freight, int amount) {
    return Data.list(Data.map("from", from, "to", to, freight, amount));
  }
}
