package org.salient.tournament.internal.plan;

import java.util.Arrays;
import java.util.List;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/** How entrants are paired. */
public enum Format {
  ROUND_ROBIN,
  SWISS,
  KNOCKOUT;

  public String id() {
    return Names.fold(name());
  }

  static Format of(Data typed) {
    List<String> ids = Arrays.stream(values()).map(Format::id).toList();
    return typed.isBlank() ? ROUND_ROBIN : values()[ids.indexOf(typed.asId("format", ids))];
  }
}
