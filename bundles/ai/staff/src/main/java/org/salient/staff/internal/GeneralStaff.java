package org.salient.staff.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.ai.Behaviour;
import org.salient.ai.Doctrine;
import org.salient.ai.Proposal;
import org.salient.ai.Situation;
import org.salient.ai.Staff;
import org.salient.api.ai.Desk;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.script.Language;
import org.salient.staff.internal.air.AirBehaviours;
import org.salient.staff.internal.economy.EconomyBehaviours;
import org.salient.staff.internal.land.LandBehaviours;
import org.salient.staff.internal.politics.PoliticalBehaviours;
import org.salient.staff.internal.script.Strategy;
import org.salient.staff.internal.script.StrategyWords;
import org.salient.staff.internal.sea.SeaBehaviours;
import org.salient.staff.internal.turn.TurnBehaviours;
import org.salient.words.WarWords;

/** Hears every behaviour that knows a decision, and answers with the best legal proposal. */
@Component
public final class GeneralStaff implements Staff {
  private final List<Behaviour> behaviours =
      Stream.of(
              TurnBehaviours.all(),
              LandBehaviours.all(),
              PoliticalBehaviours.all(),
              AirBehaviours.all(),
              SeaBehaviours.all(),
              EconomyBehaviours.all())
          .flatMap(List::stream)
          .toList();

  /** Kept here and not by the content, so that a power's bundle holds none of our classes. */
  private final Map<Content, Edition> doctrines = Collections.synchronizedMap(new WeakHashMap<>());

  /** With no framework to bring the service, scripts have the war's words and no others. */
  private Language language = Language.of(new WarWords(), new StrategyWords());

  /** The doctrine that was last read for an AI, which holds until its scripts amend it. */
  private record Edition(Data document, Doctrine doctrine) {}

  private record Briefing(Decision decision, Desk desk, Doctrine doctrine) implements Situation {}

  @Reference
  void setLanguage(Language installed) {
    language = installed;
  }

  @Override
  public List<Behaviour> behaviours() {
    return behaviours;
  }

  @Override
  public Answer decide(Decision decision, Desk desk, List<Behaviour> own) {
    Collection<Behaviour> all = with(own);
    Strategy strategy = new Strategy(language, decision, desk, all);
    Doctrine doctrine = doctrine(desk.content(), strategy.doctrine(), all);
    Optional<Proposal> scripted = strategy.proposal();
    Proposal chosen =
        scripted
            .filter(proposal -> proposal.score() > Proposal.ROUTINE)
            .or(() -> best(new Briefing(decision, desk, doctrine), all, strategy))
            .or(() -> scripted)
            .or(() -> advice(desk).filter(advice -> strategy.allows(advice.answer())))
            .or(strategy::lastResort)
            .orElseGet(
                () ->
                    Proposal.of(
                        desk.takeDefault(),
                        "The staff has no view on this, and takes the default."));
    desk.explain(strategy.close(chosen.reason()));
    return chosen.answer();
  }

  private static Optional<Proposal> best(
      Situation situation, Collection<Behaviour> all, Strategy strategy) {
    return proposals(situation, all).stream()
        .sorted(Comparator.comparingDouble(Proposal::score).reversed())
        .filter(proposal -> situation.desk().check(proposal.answer()).isEmpty())
        .filter(proposal -> strategy.allows(proposal.answer()))
        .findFirst();
  }

  private Doctrine doctrine(Content content, Data document, Collection<Behaviour> all) {
    Edition last = doctrines.get(content);
    if (last == null || !last.document().equals(document)) {
      last = new Edition(document, WrittenDoctrine.read(document, all));
      doctrines.put(content, last);
    }
    return last.doctrine();
  }

  private Collection<Behaviour> with(List<Behaviour> own) {
    if (own.isEmpty()) {
      return behaviours;
    }
    Map<String, Behaviour> byId = new LinkedHashMap<>();
    Stream.concat(behaviours.stream(), own.stream()).forEach(each -> byId.put(each.id(), each));
    return byId.values();
  }

  /** The weighed proposals. A tie will go to the behaviour that is listed first. */
  private static List<Proposal> proposals(Situation situation, Collection<Behaviour> all) {
    List<Proposal> proposals = new ArrayList<>();
    for (Behaviour behaviour : all) {
      double weight = situation.doctrine().weight(behaviour.id());
      if (weight > 0 && behaviour.handles(situation.decision().kind())) {
        int mark = situation.state().mark();
        Optional<Proposal> proposal = behaviour.propose(situation);
        situation.state().rollback(mark);
        proposal
            .filter(it -> it.score() > 0)
            .map(it -> signed(it, behaviour).scored(it.score() * weight))
            .ifPresent(proposals::add);
      }
    }
    return proposals;
  }

  private static Proposal signed(Proposal proposal, Behaviour author) {
    return Proposal.of(proposal.answer(), proposal.reason() + " (" + author.id() + ")");
  }

  private static Optional<Proposal> advice(Desk desk) {
    return desk.advice()
        .filter(answer -> desk.check(answer).isEmpty())
        .map(answer -> Proposal.of(answer, "As the rule that asks advises."));
  }
}
