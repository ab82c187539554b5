package org.salient.server.internal.games;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.data.Data;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.Setup;
import org.salient.server.Lobby;

/** The server's games as other bundles see them. */
public record HostedLobby(Games games) implements Lobby {
  @Override
  public String start(Setup setup, String name) {
    HostedGame game = games.start(setup, name, Optional.of(Pace.FULL));
    game.changeTerms(Data.map("fixedSeats", setup.locked()));
    return game.id();
  }

  @Override
  public String adopt(GameRecord save, String name) {
    return games.adopt(save, name).id();
  }

  @Override
  public Optional<Data> listing(String game) {
    return games.find(game).map(HostedGame::listing);
  }

  @Override
  public List<Data> listings() {
    return games.listings(Caller.HOST);
  }

  @Override
  public <T> T read(String game, Function<Game, T> reader) {
    return games.get(game).read(open -> reader.apply(open.game()));
  }

  @Override
  public String invite(String game, List<String> seats, String person) {
    return Guests.invite(games.get(game), seats, person).token();
  }
}
