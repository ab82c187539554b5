package org.salient.partisans.internal;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.land.Zoc;
import org.salient.model.map.WorldMap;

/** The rolls for partisans, and their placing. Each run of the leaf takes one country. */
final class Risings {
  private static final int DIE = 10;
  private static final String LEFT = "countries-left";

  /** A band prefers to be this many hexes from the occupier's troops. */
  private static final int SAFE = 4;

  private Risings() {}

  static void run(Play play) {
    if (play.local(LEFT).isNull()) {
      Bands.sendHome(play, band -> !Bands.hasCause(play, band));
      play.setLocal(LEFT, listed(play, play.roll("partisan-list", DIE)));
    } else {
      List<String> left = play.local(LEFT).asTexts();
      play.setLocal(LEFT, left.subList(1, left.size()));
      Board.of(play)
          .map()
          .countries()
          .find(left.get(0))
          .flatMap(country -> Unrest.in(play, country))
          .filter(unrest -> unrest.number() > 0)
          .ifPresent(unrest -> rise(play, unrest));
    }
    if (play.local(LEFT).size() > 0) {
      play.again();
    }
  }

  private static List<String> listed(State state, int roll) {
    return Partisans.table(state).get("countries").asMap().entrySet().stream()
        .filter(
            it ->
                it.getValue().get("rolls").asList().stream().anyMatch(face -> face.asInt() == roll))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** A roll at or under the number raises a band, and each full 10 to spare another. */
  private static void rise(Play play, Unrest unrest) {
    String country = unrest.country().id();
    long abroad = Bands.all(play).stream().filter(it -> it.country().equals(country)).count();
    long room = Partisans.table(play).get("countries").get(country).get("most").asInt() - abroad;
    int spare = room > 0 ? unrest.number() - play.roll("partisan-rising", DIE) : -1;
    for (int band = 0; band < Math.min(room, Math.floorDiv(spare, DIE) + 1); band++) {
      List<Option> sites = sites(play, unrest);
      if (!sites.isEmpty()) {
        String prompt = "Partisans rise in " + unrest.country().name() + ". Where?";
        Power sponsor = unrest.sponsor();
        Answer answer =
            play.ask(
                Decision.of(
                        Partisans.RISING,
                        Powers.of(play).seat(sponsor),
                        prompt,
                        Form.pickOne(sites))
                    .with("power", sponsor.id()));
        Bands.raise(play, unrest, Board.of(play).map().locate(answer.option()));
      }
    }
  }

  /** The empty hexes outside enemy zones of control, where a band does most harm first. */
  private static List<Option> sites(State state, Unrest unrest) {
    Board board = Board.of(state);
    Zoc zoc = Zoc.of(state);
    Map<Integer, Integer> worths = new LinkedHashMap<>();
    for (int hex : unrest.hexes()) {
      int worth = worth(state, hex);
      if (worth > 0
          && board.isEnemyHex(hex, unrest.sponsor())
          && board.unitsAt(hex).isEmpty()
          && Bands.mayHold(state, hex)
          && !zoc.isEnemyZoc(hex, unrest.sponsor())) {
        boolean watched =
            IntStream.of(board.map().grid().within(hex, SAFE - 1))
                .anyMatch(near -> !board.unitsAt(near).isEmpty());
        worths.put(hex, watched ? worth - 2 : worth);
      }
    }
    return worths.keySet().stream()
        .sorted(Comparator.<Integer, Integer>comparing(worths::get).reversed())
        .map(board::option)
        .toList();
  }

  private static int worth(State state, int hex) {
    WorldMap map = Board.of(state).map();
    int works = map.place(hex).map(it -> it.resources() + it.oil() + it.redFactories()).orElse(0);
    boolean cover = Partisans.table(state).get("cover").asTexts().contains(map.terrain(hex));
    return 4 * works + (map.hasRail(hex) ? 3 : 0) + (cover ? 2 : 0);
  }
}
