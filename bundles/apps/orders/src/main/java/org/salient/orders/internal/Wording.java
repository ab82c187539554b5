package org.salient.orders.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;

/**
 * An answer as the digest tells it.
 *
 * @param hex where to look on the map, or empty text
 */
public record Wording(String text, String hex) {
  private static final String NOTHING = "None";

  public static Wording of(State state, Decision decision, Answer answer) {
    Form form = decision.form();
    String hex = decision.details().get("hex").asText("");
    if (form instanceof Form.Assign assign && !answer.isDone()) {
      Optional<Option> target = find(assign.targets(state, answer.units()), answer.target());
      String where = target.map(Option::label).orElse(answer.target());
      Data details = target.map(Option::details).orElse(Data.EMPTY_MAP);
      return new Wording(
          labels(form, answer.units()) + ": " + where, details.get("hex").asText(hex));
    } else if (form instanceof Form.Assign) {
      return new Wording(NOTHING, hex);
    } else if (form instanceof Form.Allot) {
      List<String> shares =
          answer.amounts().entrySet().stream()
              .map(it -> it.getValue() + " to " + labels(form, List.of(it.getKey())))
              .toList();
      return new Wording(shares.isEmpty() ? NOTHING : String.join(", ", shares), hex);
    }
    return new Wording(labels(form, answer.options()), hex);
  }

  private static String labels(Form form, List<String> ids) {
    return ids.isEmpty()
        ? NOTHING
        : ids.stream()
            .map(id -> find(form.options(), id).map(Option::label).orElse(id))
            .collect(Collectors.joining(", "));
  }

  private static Optional<Option> find(List<Option> options, String id) {
    return options.stream().filter(option -> option.id().equals(id)).findAny();
  }
}
