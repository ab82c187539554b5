package org.salient.tournament.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.tournament.internal.plan.Plan;

class ScheduleTest {

  private static List<String> meetings(Schedule schedule, int round) {
    return schedule.matches().stream()
        .filter(match -> match.round() == round && match.id().endsWith("g1"))
        .map(ScheduleTest::pair)
        .toList();
  }

  private static String pair(Match match) {
    return Stream.of(match.axis(), match.allies()).sorted().collect(Collectors.joining());
  }

  @Test
  void inARoundRobinEveryPairPlaysBothSidesOfEverySeed() {
    for (int size = 2; size <= 9; size++) {
      Plan plan = Plans.of("round-robin", size, "seeds", "4-5");
      Schedule schedule = new Schedule(plan, match -> Optional.empty());

      assertThat(schedule.due().stream().map(it -> it.axis() + it.allies() + it.seed()))
          .doesNotHaveDuplicates()
          .hasSize(size * (size - 1) * 2)
          .hasSize(plan.matches());
      for (int round = 1; round <= plan.rounds(); round++) {
        assertThat(String.join("", meetings(schedule, round)).split("")).doesNotHaveDuplicates();
      }
    }
  }

  @Test
  void withOneSideToASeedNobodyGetsTheAxisMuchMoreOftenThanAnother() {
    for (int size = 2; size <= 9; size++) {
      Plan plan = Plans.of("round-robin", size, "both-sides", false);
      Standings standings = new Schedule(plan, Plans::byForm).standings();

      for (String name : plan.names()) {
        assertThat(2 * standings.of(name).asAxis()).isBetween(size - 2, size);
      }
    }
  }

  @Test
  void aSwissRoundIsDrawnOnlyWhenTheLastIsCompleteAndPairsLikeWithLike() {
    Plan plan = Plans.of("swiss", 8);
    Schedule waiting =
        new Schedule(plan, match -> Plans.byForm(match).filter(it -> !match.id().equals("r1t4g2")));
    Schedule finished = new Schedule(plan, Plans::byForm);

    assertThat(waiting.due()).extracting(Match::id).containsExactly("r1t4g2");
    assertThat(meetings(finished, 1)).containsExactly("AE", "BF", "CG", "DH");
    assertThat(meetings(finished, 2)).containsExactly("AB", "CD", "EF", "GH");
    assertThat(finished.isFinished()).isTrue();
    assertThat(finished.standings().order()).startsWith("A").endsWith("H");
  }

  @Test
  void aSwissHasNoRematchAndNoSecondByeWhateverTheResults() {
    Random random = new Random(1);
    for (int size = 3; size <= 21; size++) {
      Plan plan = Plans.of("swiss", size, "both-sides", false);
      Schedule schedule =
          new Schedule(plan, match -> Optional.of(Plans.axisBy(random.nextInt(5) - 2)));

      assertThat(schedule.matches().stream().map(ScheduleTest::pair))
          .doesNotHaveDuplicates()
          .hasSize(plan.matches());
      assertThat(plan.names()).allMatch(name -> schedule.standings().of(name).byes() <= 1);
      assertThat(
              plan.names().stream().mapToInt(name -> schedule.standings().of(name).halves()).sum())
          .isEqualTo(plan.rounds() * size);
    }
  }

  @Test
  void aKnockoutGivesItsByesToTheBestSeedsAndRanksByTheRoundReached() {
    Schedule schedule = new Schedule(Plans.of("knockout", 6), Plans::byForm);

    assertThat(meetings(schedule, 1)).containsExactly("DE", "CF");
    assertThat(meetings(schedule, 2)).containsExactly("AD", "BC");
    assertThat(meetings(schedule, 3)).containsExactly("AB");
    assertThat(schedule.isFinished()).isTrue();
    assertThat(schedule.standings().order()).startsWith("A", "B");
  }

  @Test
  void aLevelKnockoutPairingGoesToTheMarginAndThenToTheBetterSeed() {
    Plan plan = Plans.of("knockout", 2);
    Schedule onMargin =
        new Schedule(plan, it -> Optional.of(Plans.axisBy(it.axis().equals("B") ? 5 : 1)));
    Schedule level = new Schedule(plan, it -> Optional.of(Plans.axisBy(1)));

    assertThat(onMargin.standings().order()).containsExactly("B", "A");
    assertThat(level.standings().rank("B")).isEqualTo(2);
  }

  @Test
  void aForfeitIsALossAndAVoidMatchIsNothing() {
    Outcome forfeit = new Outcome(Outcome.Ending.FORFEIT, Match.ALLIES, Data.NULL, "");
    Outcome voided = new Outcome(Outcome.Ending.VOID, "", Data.NULL, "");
    Standings standings =
        new Schedule(
                Plans.of("round-robin", 2),
                it -> Optional.of(it.axis().equals("A") ? forfeit : voided))
            .standings();

    assertThat(standings.of("A"))
        .extracting(Tally::played, Tally::losses, Tally::forfeits, Tally::draws)
        .containsExactly(1, 1, 1, 0);
    assertThat(standings.of("B").halves()).isEqualTo(2);
  }
}
