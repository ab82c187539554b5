package org.salient.staff.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.salient.ai.Behaviour;
import org.salient.ai.Dial;
import org.salient.ai.Proposal;
import org.salient.api.WhatIf;
import org.salient.api.ai.Desk;
import org.salient.api.ai.Level;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Refusal;
import org.salient.model.Decisions;
import org.salient.staff.internal.kit.Skill;
import org.salient.storage.DataFiles;
import org.salient.wartest.TestWar;

class GeneralStaffTest {
  private static final Decision TEA = decision("tea");

  private final WhatIf state = TestWar.onPlain().start().state();

  private final class Paper implements Desk {
    final Content content;
    Optional<Answer> advice = Optional.empty();
    String reason = "";

    Paper(String doctrine) {
      content =
          Content.of(
              Map.of("doctrine", DataFiles.parse("doctrine.yaml", doctrine.getBytes(UTF_8))));
    }

    String decide(Decision decision, Behaviour... own) {
      return new GeneralStaff().decide(decision, this, List.of(own)).option();
    }

    @Override
    public WhatIf state() {
      return state;
    }

    @Override
    public Content content() {
      return content;
    }

    @Override
    public Optional<Refusal> check(Answer answer) {
      return TEA.objection(state, answer).map(why -> new Refusal("tea", why));
    }

    @Override
    public Optional<Answer> advice() {
      return advice;
    }

    @Override
    public RandomGenerator random() {
      throw new AssertionError("The staff throws no dice");
    }

    @Override
    public Data note(String key) {
      return Data.NULL;
    }

    @Override
    public void setNote(String key, @Nullable Object value) {}

    @Override
    public void explain(String why) {
      reason = why;
    }

    @Override
    public Level level() {
      return Level.HARD;
    }

    @Override
    public void show(String id, Data picture) {}

    @Override
    public Answer takeDefault() {
      return TEA.defaultAnswer(state);
    }

    @Override
    public void spend(long work) {}

    @Override
    public long budgetLeft() {
      return Long.MAX_VALUE;
    }
  }

  private static Decision decision(String kind) {
    List<Option> options =
        List.of(Option.of("none", ""), Option.of("first", ""), Option.of("second", ""));
    return Decision.of(kind, "germany", "Which?", Form.pickOne(options));
  }

  private static Behaviour wants(String id, String kind, String option, double score) {
    return Skill.of(
        id,
        kind,
        council -> Optional.of(Proposal.of(Answer.one(option), "Why not?").scored(score)));
  }

  @Test
  void theBestLegalProposalWinsAndIsNamed() {
    Paper desk = new Paper("{}");

    String chosen =
        desk.decide(
            TEA,
            wants("meek", "tea", "first", 1),
            wants("keen", "tea", "second", 2),
            wants("wild", "tea", "coffee", 3));

    assertThat(chosen).isEqualTo("second");
    assertThat(desk.reason).isEqualTo("Why not? (keen)");
  }

  @Test
  void aDoctrineWeighsBehaviours() {
    Paper desk = new Paper("weights: {meek: 2.5}");

    assertThat(
            desk.decide(TEA, wants("meek", "tea", "first", 1), wants("keen", "tea", "second", 2)))
        .isEqualTo("first");
  }

  @Test
  void aPowerReplacesOrSilencesAStaffBehaviour() {
    Decision initiative = decision(Decisions.MOVE_FIRST);

    assertThat(new Paper("{}").decide(initiative)).isEqualTo("first");
    assertThat(
            new Paper("{}")
                .decide(initiative, wants("move-first", Decisions.MOVE_FIRST, "second", 1)))
        .isEqualTo("second");
    assertThat(new Paper("weights: {move-first: 0}").decide(initiative)).isEqualTo("none");
  }

  @Test
  void anUnknownDecisionTakesLegalAdviceAndThenTheDefault() {
    Paper desk = new Paper("{}");

    desk.advice = Optional.of(Answer.one("second"));
    assertThat(desk.decide(TEA)).isEqualTo("second");
    desk.advice = Optional.of(Answer.one("coffee"));
    assertThat(desk.decide(TEA)).isEqualTo("none");
  }

  @Test
  void aBehaviourReadsItsDials() {
    Dial thirst = Dial.of("thirst", 0, "How much it wants tea.");
    Behaviour thirsty =
        Skill.of(
                "thirsty",
                "tea",
                council ->
                    Optional.of(Proposal.of(Answer.one("first"), "").scored(council.get(thirst))))
            .reading(List.of(thirst));

    assertThat(new Paper("{}").decide(TEA, thirsty)).isEqualTo("none");
    assertThat(new Paper("dials: {Thirst: 0.5}").decide(TEA, thirsty)).isEqualTo("first");
  }

  @Test
  void aFaultyDoctrineIsRefusedWithItsLine() {
    assertThatThrownBy(() -> new Paper("dials:\n  tempo: 1\n  cation: 2").decide(TEA))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("doctrine.yaml", "3", "caution");
    assertThatThrownBy(() -> new Paper("dials: {tempo: -1}").decide(TEA))
        .hasMessageContaining("below 0");
    assertThatThrownBy(() -> new Paper("objective: {}").decide(TEA))
        .hasMessageContaining("objectives");
  }
}
