package org.salient.api.decision;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.salient.api.Distribution;
import org.salient.api.data.Data;

/** What an answer would lead to, shown to a player who is still thinking. Immutable. */
public final class Preview {
  private final Data data;

  private Preview(Data data) {
    this.data = data;
  }

  /** A preview with a headline, such as "21 against 5: 4 to 1". */
  public static Preview of(String title) {
    return new Preview(Data.map("title", title));
  }

  /** Adds a factor or modifier, with the id of the module that it comes from. */
  public Preview line(String label, String value, String module) {
    return append("lines", Data.map("label", label, "value", value, "module", module));
  }

  /** Adds a table of chances. Outcomes that read the same are shown as one. */
  public <T> Preview odds(String title, Distribution<T> chances, Function<T, String> describe) {
    List<Data> outcomes =
        chances.map(describe).outcomes().stream()
            .map(each -> Data.map("label", each.outcome(), "weight", each.weight()))
            .toList();
    Data table = Data.map("title", title, "total", chances.totalWeight(), "outcomes", outcomes);
    return append("odds", table.with("estimate", chances.isEstimate()));
  }

  /** Adds a detail, as {@link Option#with} does. */
  public Preview with(String key, @Nullable Object value) {
    return new Preview(data.with(key, value));
  }

  private Preview append(String key, Data item) {
    return with(key, data.get(key).plus(item));
  }

  /** The preview as clients get it: {@code title}, {@code lines}, {@code odds} and the details. */
  public Data data() {
    return data;
  }
}
