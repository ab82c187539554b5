package org.salient.server.internal.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;

/** A scene or a view at one moment, which can be sent whole or as a delta. Immutable. */
public final class Picture {
  private final Data fields;
  private final Data units;
  private final Layer control;

  Picture(Data fields, Data units, Layer control) {
    this.fields = fields;
    this.units = units;
    this.control = control;
  }

  public Picture with(Data moreFields) {
    return new Picture(fields.merge(moreFields), units, control);
  }

  public int position() {
    return fields.get("position").asInt();
  }

  public Data json() {
    return fields.with("units", units).with("control", control.json());
  }

  /** Whether a delta can lead from the other to this. A new map or a new power rules that out. */
  public boolean follows(Picture before) {
    return control.fits(before.control);
  }

  public Data deltaSince(Picture before) {
    return Data.map(
        "set", changed(before.fields, fields),
        "unset", removed(before.fields, fields),
        "units", changed(before.units, units),
        "removedUnits", removed(before.units, units),
        "control", control.changesSince(before.control));
  }

  private static Map<String, Data> changed(Data before, Data after) {
    Map<String, Data> changed = new LinkedHashMap<>();
    for (Map.Entry<String, Data> entry : after.asMap().entrySet()) {
      if (!entry.getValue().equals(before.get(entry.getKey()))) {
        changed.put(entry.getKey(), entry.getValue());
      }
    }
    return changed;
  }

  private static List<String> removed(Data before, Data after) {
    return before.asMap().keySet().stream().filter(key -> after.get(key).isNull()).toList();
  }
}
