package org.salient.server.internal.games;

import static org.salient.server.internal.http.Problem.Code.NOT_FOUND;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.RefusedException;
import org.salient.host.Scenario;

/** Makes and revokes a game's invitations. */
public final class Guests {
  private static final int MOST = 64;

  private Guests() {}

  /**
   * Gives some seats, or with none a view of the game, to whoever has the new token.
   *
   * @param person who takes the seats; if empty, they keep their players
   */
  public static Invitation invite(HostedGame hosted, List<String> typed, String person) {
    if (!typed.isEmpty()) {
      hosted.postbox().refuse("only spectators can be invited");
    }
    return hosted.read(
        open -> {
          Game game = open.game();
          List<String> known = game.summary().scenario().seatIds();
          List<String> seats =
              typed.stream().map(seat -> Names.resolve("seat", seat, known)).distinct().toList();
          if (hosted.invitations().size() >= MOST) {
            throw new RefusedException("A game has at most " + MOST + " invitations.");
          }
          Invitation made = Invitation.to(seats, seat(game, seats, person));
          hosted.setInvitations(
              Stream.concat(hosted.invitations().stream(), Stream.of(made)).toList());
          return made;
        });
  }

  /** A person consents by name, so a guest's name must be on no seat but the guest's. */
  private static String seat(Game game, List<String> seats, String person) {
    Map<String, Controller> players = game.summary().seats();
    List<Controller> others =
        players.keySet().stream().filter(it -> !seats.contains(it)).map(players::get).toList();
    List<Controller> present = seats.stream().map(players::get).filter(it -> !it.isAi()).toList();
    if (person.isEmpty() && present.stream().noneMatch(others::contains)) {
      return present.stream().map(Controller::name).distinct().collect(Collectors.joining(", "));
    }
    Controller guest = Controller.person(person.isEmpty() ? titles(game, seats) : person);
    if (!seats.isEmpty() && others.contains(guest)) {
      throw new BadInputException(
          guest.name() + " plays another seat. Invite to that too, or choose another name.");
    }
    seats.stream()
        .filter(it -> !guest.equals(players.get(it)))
        .forEach(it -> game.assign(it, guest));
    return guest.name();
  }

  /** Everybody is told when seats go back to the host, who can then see and act for them. */
  public static void revoke(HostedGame hosted, String id) {
    hosted.change(
        open -> {
          List<Invitation> all = hosted.invitations();
          Invitation revoked =
              all.stream()
                  .filter(it -> it.id().equals(id))
                  .findAny()
                  .orElseThrow(() -> NOT_FOUND.because("There is no such invitation."));
          hosted.setInvitations(all.stream().filter(it -> !it.equals(revoked)).toList());
          List<String> freed = revoked.seats().stream().filter(it -> !hosted.isGuest(it)).toList();
          if (!freed.isEmpty()) {
            open.chat().notice("The host has taken back " + titles(open.game(), freed) + ".");
          }
        });
  }

  private static String titles(Game game, List<String> seats) {
    return game.summary().scenario().seats().stream()
        .filter(seat -> seats.contains(seat.id()))
        .map(Scenario.Seat::title)
        .collect(Collectors.joining(", "));
  }
}
