package org.salient.staff.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.ai.Behaviour;
import org.salient.ai.Dial;
import org.salient.ai.Doctrine;
import org.salient.api.data.Data;

/** A doctrine as a power's {@code doctrine.yaml} gives it. */
final class WrittenDoctrine implements Doctrine {
  private final Data document;
  private final Map<String, Double> weights;
  private final Map<String, Double> dials;

  private WrittenDoctrine(Data document, Map<String, Double> weights, Map<String, Double> dials) {
    this.document = document;
    this.weights = weights;
    this.dials = dials;
  }

  /** Reads a document, and refuses any key that none of the behaviours knows. */
  static Doctrine read(Data document, Collection<Behaviour> behaviours) {
    Stream<String> sections = behaviours.stream().flatMap(each -> each.sections().stream());
    document.allowOnly(
        Stream.concat(Stream.of("weights", "dials"), sections).toArray(String[]::new));
    List<String> behaviourIds = behaviours.stream().map(Behaviour::id).toList();
    List<String> dialIds =
        behaviours.stream().flatMap(each -> each.dials().stream()).map(Dial::id).toList();
    return new WrittenDoctrine(
        document,
        numbers(document.get("weights"), "behaviour", behaviourIds),
        numbers(document.get("dials"), "dial", dialIds));
  }

  private static Map<String, Double> numbers(Data section, String what, List<String> known) {
    Map<String, Double> numbers = new HashMap<>();
    for (Map.Entry<String, Data> entry : section.asMap().entrySet()) {
      Data value = entry.getValue();
      String id = Data.of(entry.getKey()).at(value.origin()).asId(what, known);
      if (value.asDecimal().signum() < 0) {
        throw value.error("The " + what + " '" + id + "' cannot be set below 0.");
      }
      numbers.put(id, value.asDecimal().doubleValue());
    }
    return numbers;
  }

  @Override
  public double weight(String behaviourId) {
    return weights.getOrDefault(behaviourId, 1.0);
  }

  @Override
  public double get(Dial dial) {
    Double value = dials.get(dial.id());
    return value == null ? dial.standard() : value;
  }

  @Override
  public Data section(String key) {
    return document.get(key);
  }
}
