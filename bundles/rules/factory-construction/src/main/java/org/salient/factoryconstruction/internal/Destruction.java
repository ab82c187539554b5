package org.salient.factoryconstruction.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Production;
import org.salient.model.economy.Ruins;
import org.salient.model.land.Supply;

/** Factories that are bombed out or wrecked. */
final class Destruction {
  private static final String WRECK = "wreck-factories";
  private static final Ruins RUINS =
      Ruins.of("factory-construction.ruins", "factory-repair", "Factory repair");

  /** With the enemy this near, a captured factory may soon work for him again. */
  private static final int THREAT_RANGE = 3;

  private Destruction() {}

  static void register(Registrar registrar, Data repair) {
    RUINS.register(registrar, repair);
    registrar.contribute(
        Economy.LASTING_DAMAGE, (state, hex, lasting) -> lasting.set(true, "Factory destruction"));
    registrar.on(Air.STRATEGIC_BOMBING, Destruction::bomb);
    registrar.before(
        Economy.PLAN_STEP,
        Step.leaf("wrecking", "Wreck factories", Destruction::wreck)
            .help("A supplied land unit may wreck the captured blue factories in its hex."));
    registrar.advise(WRECK, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
  }

  private static Stream<Item> standing(State state) {
    return Production.of(state).assets().stream()
        .filter(it -> it.is(Item.FACTORY) && !it.is(Item.STOPPED));
  }

  private static void bomb(Play play, Event raid) {
    Board board = Board.of(play);
    int hex = board.map().locate(raid.get("hex"));
    standing(play)
        .filter(factory -> factory.hex() == hex)
        .limit(
            Math.min(raid.get("stars").asInt(0), raid.get("hits").get(Bombing.FACTORIES).asInt(0)))
        .toList()
        .forEach(factory -> destroy(play, factory, "Bombs destroy "));
  }

  private static void wreck(Play play) {
    Orders.onceEach(
        play,
        Powers.of(play).inPlay(),
        power -> Optional.of(decision(play, power)),
        (power, answer) ->
            standing(play)
                .filter(factory -> answer.options().contains(factory.id()))
                .toList()
                .forEach(factory -> destroy(play, factory, power.name() + " wrecks ")));
  }

  private static Decision decision(State state, Power power) {
    Board board = Board.of(state);
    List<Item> captured =
        standing(state)
            .filter(it -> board.controllerIndex(it.hex()) == power.index())
            .filter(it -> !Production.of(state).canUse(power, it))
            .filter(
                it ->
                    board.unitsAt(it.hex()).stream()
                        .anyMatch(
                            unit ->
                                unit.isLand()
                                    && unit.power().equals(power)
                                    && Supply.of(state).isSupplied(unit)))
            .toList();
    List<Option> options =
        captured.stream()
            .map(it -> Option.of(it.id(), it.name()).with("hex", board.map().grid().name(it.hex())))
            .toList();
    String prompt =
        "Which captured blue factories does %s wreck? They cannot work for it."
            .formatted(power.name());
    return Decision.of(
            WRECK, board.powers().seat(power), prompt, Form.pickSome(options, 0, options.size()))
        .orElse(
            Answer.list(
                captured.stream()
                    .filter(it -> isThreatened(board, power, it.hex()))
                    .map(Item::id)
                    .toList()));
  }

  private static boolean isThreatened(Board board, Power power, int hex) {
    return IntStream.of(board.map().grid().within(hex, THREAT_RANGE))
        .anyMatch(near -> board.isEnemyHex(near, power));
  }

  private static void destroy(Play play, Item factory, String how) {
    RUINS.destroy(play, factory);
    play.emit(
        Event.of("factory-destroyed", how + factory.name() + ".")
            .with("hex", Board.of(play).map().grid().name(factory.hex())));
  }
}
