package org.salient.modkit.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.Step;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.host.Documents;
import org.salient.host.MemoryCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.modkit.internal.check.Finding.Result;
import org.salient.modules.Workbench;

/** Each check fails for a rule with the fault that it is for, in a game of nothing but bets. */
class ConformanceTest {
  private final List<Object> kept = new ArrayList<>();
  private final AtomicInteger baseStake = new AtomicInteger(1);
  private Data descriptor = Data.map("id", "tax", "switch-at", List.of("turn", "turn/count"));
  private Map<String, Data> documents = Map.of();
  private String scenario = "race";
  private boolean leaks;

  private static final class Dice implements Ai {
    @Override
    public String id() {
      return "random";
    }

    @Override
    public Answer decide(Decision decision, Desk desk) {
      return decision.form().randomAnswer(desk.state(), desk.random());
    }
  }

  private void bet(Play play) {
    Form form = Form.pickOne(List.of(Option.of("1", "One"), Option.of("2", "Two")));
    int stake = play.ask(Decision.of("bet", "red", "How much?", form)).data().asInt();
    play.set("score", "red", stake * baseStake.get() * play.roll("bet", 100));
    play.setLocal("bets", play.local("bets").asInt(0) + 1);
    if (play.local("bets").asInt() < 20) {
      play.again();
    }
  }

  private static Offer offer(Data keys, Map<String, Data> documents) {
    ModuleDescriptor parsed =
        ModuleDescriptor.parse(Data.map("kind", "rule", "version", "1").merge(keys));
    return new Offer(parsed, "a".repeat(64), "", parsed.base(), Documents.of(documents));
  }

  /** A module in a class loader of its own, as a bundle's is. */
  private static GameModule module(Consumer<Registrar> hooks) {
    return (GameModule)
        Proxy.newProxyInstance(
            new ClassLoader(GameModule.class.getClassLoader()) {},
            new Class<?>[] {GameModule.class},
            (self, method, arguments) -> {
              hooks.accept((Registrar) arguments[0]);
              return null;
            });
  }

  private Workbench workbench(Supplier<Consumer<Registrar>> rule) {
    return new Workbench() {
      @Override
      public Specimen load(Path file) {
        GameModule code = module(rule.get());
        if (leaks) {
          kept.add(code);
        }
        return new Loaded(List.of(offer(descriptor, documents)), code);
      }

      @Override
      public Optional<Path> fileOf(String id) {
        return Optional.empty();
      }
    };
  }

  private record Loaded(List<Offer> offers, GameModule module) implements Workbench.Specimen {
    @Override
    public Optional<?> code(Offer offer) {
      return Optional.of(module);
    }

    @Override
    public boolean hasClasses() {
      return true;
    }

    @Override
    public void close() {}
  }

  /** What fails for a rule, which the supplier makes afresh each time that it is loaded. */
  private List<String> failures(Supplier<Consumer<Registrar>> rule) {
    Step turn =
        Step.turns("turn", "Turn", Step.leaf("bet", "Bet", this::bet), Step.sequence("count", ""));
    Data race = Data.map("seats", List.of(Data.map("id", "red")));
    MemoryCatalog installed = new MemoryCatalog();
    installed.add(
        offer(Data.map("id", "base", "base", true), Map.of("scenarios/race", race)),
        Optional.of(module(it -> it.append("", turn.when(state -> state.turn() < 6)))));
    installed.add(offer(Data.map("id", "random", "kind", "ai"), Map.of()), Optional.of(new Dice()));
    List<Finding> findings = new ArrayList<>();
    Data typed = Data.map("scenario", scenario);
    new Conformance(workbench(rule), installed, Path.of("../../../docs"), typed, findings::add)
        .check(Path.of("tax.jar"), "");
    return findings.stream()
        .filter(it -> it.result() == Result.FAILED)
        .map(it -> it.check() + ": " + it.text())
        .toList();
  }

  private static Consumer<Registrar> eachTurn(Consumer<Play> leaf) {
    return registrar -> registrar.append("turn/count", Step.leaf("tax", "Tax", leaf));
  }

  private static Consumer<Registrar> sound() {
    return eachTurn(play -> play.set("tax", "paid", play.roll("tax", 100)));
  }

  @Test
  void aSoundRulePasses() {
    assertThat(failures(ConformanceTest::sound)).isEmpty();
  }

  @Test
  void aMistypedScenarioIsTheUsersMistakeAndNotTheModules() {
    scenario = "raec";

    assertThatThrownBy(() -> failures(ConformanceTest::sound))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Did you mean 'race'?");
  }

  @Test
  void aMissingRequirementDoesNotResolve() {
    descriptor = descriptor.with("requires", "tithe");

    assertThat(failures(ConformanceTest::sound))
        .containsExactly("resolves: It needs the module 'tithe', which is not installed.");
  }

  @Test
  void aFaultyKindOfStandingOrderDoesNotResolve() {
    documents = Map.of("standing-orders/tax", Data.map("Levy", Data.map("uses", "balanse")));

    assertThat(failures(ConformanceTest::sound))
        .singleElement()
        .asString()
        .startsWith("resolves:")
        .contains("Did you mean 'balance'?");
  }

  @Test
  void aRuleThatThrowsDoesNotPlay() {
    assertThat(failures(() -> eachTurn(play -> play.get("tax", "none").asInt())))
        .singleElement()
        .asString()
        .startsWith("plays: In turn 1")
        .contains("'tax' failed");
  }

  @Test
  void anExpectedEventMustOccur() {
    documents = Map.of("checks/tax", Data.map("events", "levy"));

    assertThat(failures(ConformanceTest::sound)).singleElement().asString().contains("'levy'");
  }

  @Test
  void aDeadLinkAndLessonsWithNoScenarioDoNotTeach() {
    documents =
        Map.of(
            "manual.md", Data.of("# Tax\nSee [supply](../rules/land.md#suply)."),
            "tutorials/levy", Data.map("lessons", List.of(Data.map("title", "A", "text", "B"))));

    assertThat(failures(ConformanceTest::sound))
        .singleElement()
        .asString()
        .startsWith("teaches:")
        .contains("Did you mean 'supply'?", "'levy'");
  }

  @Test
  void aCounterInAFieldDoesNotRepeat() {
    AtomicInteger field = new AtomicInteger();

    assertThat(failures(() -> eachTurn(play -> play.set("tax", "paid", field.incrementAndGet()))))
        .first()
        .asString()
        .startsWith("repeats: The two games part in turn 1");
  }

  @Test
  void aFieldThatEachGameResetsIsLostInASave() {
    Supplier<Consumer<Registrar>> rule =
        () -> {
          AtomicInteger field = new AtomicInteger();
          return eachTurn(play -> play.set("tax", "rate", field.get()))
              .andThen(registrar -> registrar.windUp(play -> field.set(5)));
        };

    assertThat(failures(rule)).singleElement().asString().startsWith("resumes:");
  }

  @Test
  void aWindUpThatCannotRunTwiceDoesNotSwitch() {
    Consumer<Play> once =
        play -> {
          assertThat(play.get("tax", "office").isNull()).isTrue();
          play.set("tax", "office", true);
        };

    assertThat(failures(() -> registrar -> registrar.windUp(once)))
        .singleElement()
        .asString()
        .startsWith("switches: Switching at turn.");
  }

  @Test
  void meddlingWithAnotherModulesObjectsShowsWhenItIsOff() {
    assertThat(failures(() -> registrar -> baseStake.set(2)))
        .singleElement()
        .asString()
        .startsWith("idles:");
  }

  @Test
  void anObjectThatIsKeptHoldsItsClassLoader() {
    leaks = true;

    assertThat(failures(ConformanceTest::sound)).singleElement().asString().startsWith("unloads:");
  }
}
