package org.salient.server.internal.json;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Unit;

/**
 * The JSON of a state's units and the layer of its control, kept until they change. A move then
 * rebuilds one unit, and a delta finds the rest to be the very same objects.
 */
final class Faces implements Board.Observer {
  private static final Derived<Faces> KEY = Derived.of("server.faces", Faces::new);

  /** What a face shows that can change while its unit does not. */
  record Marks(boolean outOfSupply, List<String> badges) {}

  private record Face(Marks marks, Data json) {}

  private final Map<String, Face> faces = new HashMap<>();
  private @Nullable Layer control;

  private Faces(State state) {
    Board.of(state).observe(this);
  }

  static Faces of(State state) {
    return state.get(KEY);
  }

  Data unit(Unit unit, Marks marks, Supplier<Data> drawing) {
    Face face = faces.get(unit.id());
    if (face == null || !face.marks.equals(marks)) {
      face = new Face(marks, drawing.get());
      faces.put(unit.id(), face);
    }
    return face.json;
  }

  Layer control(Supplier<Layer> drawing) {
    if (control == null) {
      control = drawing.get();
    }
    return control;
  }

  @Override
  public void unitChanged(Unit unit, Location from) {
    faces.remove(unit.id());
  }

  @Override
  public void controlChanged(int hex) {
    control = null;
  }

  @Override
  public void politicsChanged() {
    control = null;
  }
}
