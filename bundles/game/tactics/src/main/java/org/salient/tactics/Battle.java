package org.salient.tactics;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.data.Data;

/**
 * A battle file, which is all that is needed to run a battle again. Immutable.
 *
 * <p>Every kind has the keys {@code kind}, {@code title}, {@code about}, {@code seed}, {@code
 * files} and {@code journal}. The journal lists, by {@code tick}, orders ({@code unit} and {@code
 * order}) and fresh values of the {@code seed}. The other keys are the kind's own.
 */
public final class Battle {
  /** The most entries in a journal. */
  private static final int MOST_ENTRIES = 5_000;

  private static final List<String> KEYS =
      List.of("kind", "title", "about", "seed", "files", "journal");

  private final Data file;

  private Battle(Data file) {
    this.file = file;
  }

  public static Battle of(Data file) {
    if (file.kind() != Data.Kind.MAP || !file.has("kind")) {
      throw file.error("This is not a battle: it needs a line such as 'kind: land'.");
    }
    if (file.get("journal").size() > MOST_ENTRIES) {
      throw file.get("journal").error("A journal may have at most " + MOST_ENTRIES + " entries.");
    }
    return new Battle(file);
  }

  public String title() {
    return file.get("title").asText("Battle");
  }

  public long seed() {
    return file.has("seed") ? file.get("seed").asLong() : 1;
  }

  /** The file, once it is known to have no keys but the common ones and these. */
  public Data setup(String... keys) {
    return file.allowOnly(Stream.concat(KEYS.stream(), Stream.of(keys)).toArray(String[]::new));
  }

  /**
   * Texts that come with the battle, such as doctrines, by file name. On disk {@code files} may
   * list names, and the command line then reads those files from beside the battle's.
   */
  public Map<String, Data> files() {
    return file.get("files").asMap();
  }

  public Battle withSeed(long seed) {
    return new Battle(file.with("seed", seed));
  }

  public Data toData() {
    return file;
  }

  /** By tick, and within a tick as written. */
  List<Data> journal() {
    for (Data entry : file.get("journal").asList()) {
      entry.allowOnly("tick", "unit", "order", "seed");
      if (entry.get("tick").asInt() < 0) {
        throw entry.get("tick").error("Ticks count from 0.");
      }
    }
    return file.get("journal").asList().stream()
        .sorted(Comparator.comparingInt(entry -> entry.get("tick").asInt()))
        .toList();
  }

  Battle plus(Data entry) {
    return new Battle(file.with("journal", file.get("journal").plus(entry)));
  }
}
