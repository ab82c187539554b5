package org.salient.model.map;

import java.util.ArrayList;
import java.util.List;

/** What everything named has in common while the map is being drawn. */
abstract class Draft {
  final String id;
  final List<String> aliases = new ArrayList<>();
  String name;

  Draft(String name) {
    this.id = Spelling.id(name);
    this.name = name;
    if (id.isEmpty()) {
      throw new IllegalArgumentException("the name '" + name + "' has no letters or digits");
    }
  }
}
