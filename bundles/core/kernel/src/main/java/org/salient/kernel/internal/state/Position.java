package org.salient.kernel.internal.state;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.salient.api.data.Data;

/**
 * Where a game stands in its sequence of play. The turn, the stack of frames and their local values
 * are ordinary cells, so they are rolled back, hashed and saved with everything else.
 */
public final class Position {
  /** The start of the names of the engine's own tables. */
  public static final String SYSTEM = "sys.";

  private static final String GAME = "sys.game";
  private static final String FRAMES = "sys.frames";
  private static final String LOCALS = "sys.locals";
  private static final List<String> LEVELS =
      IntStream.range(0, 100).mapToObj(Integer::toString).toList();

  private final Store store;

  public Position(Store store) {
    this.store = store;
  }

  public int turn() {
    return store.get(GAME, "turn").asInt(0);
  }

  public void startNextTurn() {
    store.set(GAME, "turn", Data.of(turn() + 1));
  }

  public Data verdict() {
    return store.get(GAME, "verdict");
  }

  public void finish(Data verdict) {
    store.set(GAME, "verdict", verdict);
  }

  /** The modules that have been on from the start, and have yet to wind up. */
  public List<String> unwound() {
    return store.get(GAME, "unwound").asTexts();
  }

  public void setUnwound(List<String> modules) {
    store.set(GAME, "unwound", modules.isEmpty() ? Data.NULL : Data.of(modules));
  }

  public int depth() {
    return Math.min(store.size(FRAMES), LEVELS.size());
  }

  /** The innermost frame: a map whose {@code step} is a path, with the sequencer's notes. */
  public Data top() {
    int depth = depth();
    return depth == 0 ? Data.NULL : store.get(FRAMES, LEVELS.get(depth - 1));
  }

  public void setTop(Data frame) {
    store.set(FRAMES, LEVELS.get(depth() - 1), frame);
  }

  public String step() {
    return top().get("step").asText("");
  }

  /** The paths of the steps under way, outermost first. */
  public List<String> steps() {
    List<String> paths = new ArrayList<>();
    for (String level : LEVELS.subList(0, depth())) {
      paths.add(store.get(FRAMES, level).get("step").asText());
    }
    return paths;
  }

  public void push(String path, Data locals) {
    int depth = depth();
    if (depth == LEVELS.size()) {
      throw new IllegalStateException("Steps are nested " + depth + " deep at " + path);
    }
    store.set(FRAMES, LEVELS.get(depth), Data.map("step", path));
    setLocals(depth, locals);
  }

  /** Ends steps until only so many are under way. */
  public void popTo(int depth) {
    for (int level = depth() - 1; level >= depth; level--) {
      store.set(FRAMES, LEVELS.get(level), Data.NULL);
      setLocals(level, Data.NULL);
    }
  }

  /** The level of the innermost step under way that has this name or path. */
  public int levelOf(String stepName) {
    List<String> paths = steps();
    for (int level = paths.size() - 1; level > 0; level--) {
      String path = paths.get(level);
      if (path.equals(stepName) || path.endsWith("/" + stepName)) {
        return level;
      }
    }
    throw new IllegalArgumentException("No step named '" + stepName + "' encloses " + step());
  }

  public Data local(String name) {
    for (int level = depth() - 1; level >= 0; level--) {
      Data value = store.get(LOCALS, LEVELS.get(level)).get(name);
      if (!value.isNull()) {
        return value;
      }
    }
    return Data.NULL;
  }

  public void setLocal(int level, String name, Data value) {
    setLocals(level, store.get(LOCALS, LEVELS.get(level)).with(name, value));
  }

  private void setLocals(int level, Data locals) {
    store.set(LOCALS, LEVELS.get(level), locals.asMap().isEmpty() ? Data.NULL : locals);
  }
}
