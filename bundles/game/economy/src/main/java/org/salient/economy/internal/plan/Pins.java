package org.salient.economy.internal.plan;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.model.map.WorldMap;

/** The pins that players have set, by scope, power and resource. */
public record Pins(Map<String, Data> cells) {
  private static final String TABLE = "economy.pins";
  private static final Pin FREE = Pin.of(Pin.DEFAULT, Pin.AUTO);

  public static Pins of(State state) {
    return new Pins(state.table(TABLE));
  }

  /** Carries out a legal answer to the planning decision. */
  public static void set(Editor editor, Power power, Answer answer) {
    changes(Board.of(editor).map(), power, answer)
        .forEach((key, pin) -> editor.set(TABLE, key, pin.isNull() ? null : pin));
  }

  public static void dropOverrides(Editor editor) {
    editor.table(TABLE).keySet().stream()
        .filter(key -> key.startsWith(Pin.OVERRIDE))
        .forEach(key -> editor.set(TABLE, key, null));
  }

  /** These pins after a legal answer. */
  public Pins after(WorldMap map, Power power, Answer answer) {
    Map<String, Data> changed = new HashMap<>(cells);
    changed.putAll(changes(map, power, answer));
    return new Pins(changed);
  }

  /** One power's pins. */
  Pins only(Power power) {
    Map<String, Data> own = new HashMap<>(cells);
    String owner = "/" + power.id() + "/";
    own.keySet().removeIf(key -> !key.contains(owner));
    return new Pins(own);
  }

  /** A power's pin of one scope on a resource. */
  public Optional<Pin> find(Power power, String scope, Item resource) {
    Data cell = cells.getOrDefault(key(scope, power, resource.id()), Data.NULL);
    return cell.isNull() ? Optional.empty() : Optional.of(Pin.read(scope, cell));
  }

  /** The pin that holds now. With none, the router is free. */
  Pin inForce(Power power, Item resource) {
    if (cells.isEmpty()) {
      return FREE;
    }
    return find(power, Pin.OVERRIDE, resource)
        .or(() -> find(power, Pin.DEFAULT, resource))
        .orElse(FREE);
  }

  /** Whether the pin that holds now keeps a resource from the factories. */
  boolean saves(Power power, Item resource) {
    return inForce(power, resource).action().equals(Pin.SAVE);
  }

  private static Map<String, Data> changes(WorldMap map, Power power, Answer answer) {
    Pin pin = Pin.in(answer);
    pin = pin.via(pin.route().stream().map(area -> map.seaAreas().named(area).id()).toList());
    if (!pin.where().isEmpty() && !pin.action().equals(Pin.TRADE)) {
      pin = pin.to(map.grid().name(map.locate(pin.where())));
    }
    Map<String, Data> changes = new TreeMap<>();
    for (String resource : answer.units()) {
      changes.put(
          key(pin.scope(), power, resource),
          pin.action().equals(Pin.CLEAR) ? Data.NULL : pin.data());
    }
    return changes;
  }

  private static String key(String scope, Power power, String resource) {
    return scope + "/" + power.id() + "/" + resource;
  }
}
