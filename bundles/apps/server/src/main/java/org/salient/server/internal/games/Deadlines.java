package org.salient.server.internal.games;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.data.Data;
import org.salient.host.Pending;

/** When the time runs out for each decision that waits for a person. */
record Deadlines(Map<String, Instant> byDecision) {
  static final Deadlines NONE = new Deadlines(Map.of());

  /** What is left at least after a restart, since nobody could answer while the server was down. */
  private static final Duration GRACE = Duration.ofMinutes(5);

  static Deadlines of(Data data) {
    Map<String, Instant> read = new TreeMap<>();
    data.asMap().forEach((id, time) -> read.put(id, Instant.parse(time.asText())));
    return new Deadlines(read);
  }

  Data toData() {
    Map<String, String> written = new TreeMap<>();
    byDecision.forEach((id, time) -> written.put(id, time.toString()));
    return Data.of(written);
  }

  /** The deadlines of these decisions: the old one of each, or else so many seconds from now. */
  Deadlines following(List<Pending> waiting, Instant now, int seconds) {
    Instant fresh = now.plusSeconds(seconds).truncatedTo(ChronoUnit.MILLIS);
    Map<String, Instant> next = new TreeMap<>();
    waiting.forEach(it -> next.put(it.id(), of(it).orElse(fresh)));
    return new Deadlines(next);
  }

  Deadlines afterRestart(Instant now, int seconds) {
    Instant earliest = now.plusSeconds(Math.min(seconds, GRACE.toSeconds()));
    Map<String, Instant> next = new TreeMap<>(byDecision);
    next.replaceAll((id, time) -> time.isBefore(earliest) ? earliest : time);
    return new Deadlines(next);
  }

  Optional<Instant> of(Pending pending) {
    return Optional.ofNullable(byDecision.get(pending.id()));
  }

  boolean anyPassed(Instant now) {
    return byDecision.values().stream().anyMatch(now::isAfter);
  }
}
