package org.salient.mail.internal;

import java.util.List;
import java.util.Map;
import org.salient.api.data.BadInputException;
import org.salient.host.Controller;

/** The two people of a game with no server. */
final class Opponents {
  private Opponents() {}

  static List<String> in(Map<String, Controller> seats) {
    List<String> people =
        seats.values().stream().filter(it -> !it.isAi()).map(Controller::name).distinct().toList();
    if (people.size() != 2) {
      throw new BadInputException(
          "A game by e-mail with no server is for two people, and this has %d. More can play with a referee."
              .formatted(people.size()));
    }
    return people;
  }

  static List<String> seatsOf(String person, Map<String, Controller> seats) {
    return seats.keySet().stream()
        .filter(seat -> Controller.person(person).equals(seats.get(seat)))
        .toList();
  }
}
