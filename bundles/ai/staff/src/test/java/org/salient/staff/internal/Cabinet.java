package org.salient.staff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.forces.internal.ForcesModule;
import org.salient.host.Documents;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.map.WorldMap;
import org.salient.politics.internal.PoliticsModule;
import org.salient.sequence.internal.SequenceModule;
import org.salient.storage.ContentFiles;
import org.salient.storage.DataFiles;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;
import org.salient.world.internal.WorldModule;

/** The staff with a doctrine of a test's choosing, on the real map with politics. */
record Cabinet(Content content, List<String> reasons) implements Ai {
  private static final GeneralStaff STAFF = new GeneralStaff();
  private static final WorldMap MAP =
      Board.of(
              TestGame.setUp()
                  .install(new WorldModule(), new ForcesModule(), new SequenceModule())
                  .scenario(
                      Data.map("start", "1939-09", "turns", 1, "force-pools", false)
                          .with("seats", List.of(Data.map("id", "germany", "side", "axis"))))
                  .startPaused()
                  .state())
          .map();

  static Cabinet with(String doctrine) {
    return new Cabinet(
        Content.of(Map.of("doctrine", DataFiles.parse("doctrine.yaml", doctrine.getBytes(UTF_8)))),
        new ArrayList<>());
  }

  /** The doctrine and scripts in a power's own bundle, which lies beside this one. */
  static Cabinet of(String power) {
    Documents files =
        ContentFiles.in(
            Path.of(System.getProperty("basedir", "."), "..", power, "src/main/resources"));
    Map<String, Data> documents = new TreeMap<>();
    files.names().forEach(name -> documents.put(name, files.get(name)));
    return new Cabinet(Content.of(documents), new ArrayList<>());
  }

  /** July 1941 with no units: Germany holds Poland, and fights the Commonwealth and France. */
  static TestWar war() {
    return TestWar.on(MAP)
        .powers("germany", "italy", "japan", "commonwealth", "france", "usa", "ussr", "china")
        .set("start", "1941-07")
        .set("turns", 12)
        .set("weather", "fine")
        .set("initiative", Data.map("first", "axis"))
        .set("control", Data.map("germany", Data.map("conquered", List.of("Poland"))))
        .set(
            "wars",
            List.of(
                List.of("germany", "commonwealth"),
                List.of("germany", "france"),
                List.of("japan", "china")))
        .set("modules", Data.map("politics", Data.EMPTY_MAP));
  }

  TestGame start(TestWar war) {
    return war.setUp(new LandModule(), new PoliticsModule()).install(this).start();
  }

  /** Takes the defaults until a seat is asked a kind of question first of all. */
  static TestGame upTo(TestGame game, String seat, String kind) {
    return game.skipUntil(
        () -> game.decision().kind().equals(kind) && game.decision().seat().equals(seat));
  }

  /** What it would answer to a seat's next question of a kind. */
  static Answer answer(TestGame game, String seat, String kind) {
    return upTo(game, seat, kind).suggestion("staff");
  }

  @Override
  public String id() {
    return "staff";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    Object own =
        Proxy.newProxyInstance(
            Desk.class.getClassLoader(),
            new Class<?>[] {Desk.class},
            (proxy, method, values) -> {
              if (method.getName().equals("explain")) {
                reasons.add((String) values[0]);
              }
              return method.getName().equals("content") ? content : method.invoke(desk, values);
            });
    return STAFF.decide(decision, (Desk) own, List.of());
  }
}
