package org.salient.model.map;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Origin;

/** What everything named has in common while the map is being drawn. */
abstract class Draft {
  final String id;
  final List<String> aliases = new ArrayList<>();
  String name;

  /** Where a file describes it, for the faults that show only once the whole map is drawn. */
  @Nullable Origin origin;

  Draft(String name) {
    this.id = Words.id(name);
    this.name = name;
    if (id.isEmpty()) {
      throw new IllegalArgumentException("the name '" + name + "' is blank");
    }
  }

  /** A name that this refers to, marked so that an unknown one is blamed on this. */
  Data mention(String other) {
    return Data.of(other).at(origin);
  }

  BadInputException error(String cause) {
    return new BadInputException(origin, cause);
  }
}
