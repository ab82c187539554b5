package org.salient.server.internal.json;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.model.map.HexGrid;

/** Small helps for building JSON, in which {@link Data#map} leaves out what is null. */
public final class Values {
  private Values() {}

  public static <T> Data list(Collection<T> items, Function<T, ?> convert) {
    return Data.of(items.stream().map(convert).toList());
  }

  static <T> Data byId(Collection<T> items, Function<T, String> id, Function<T, ?> convert) {
    Map<String, Object> map = new LinkedHashMap<>();
    items.forEach(item -> map.put(id.apply(item), convert.apply(item)));
    return Data.of(map);
  }

  static @Nullable Boolean ifTrue(boolean flag) {
    return flag ? true : null;
  }

  static @Nullable Integer unless(int usual, int number) {
    return number == usual ? null : number;
  }

  static @Nullable List<?> ifAny(List<?> items) {
    return items.isEmpty() ? null : items;
  }

  static @Nullable String hex(HexGrid grid, int hex) {
    return hex == HexGrid.NONE ? null : grid.name(hex);
  }
}
