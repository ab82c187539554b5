package org.salient.tacticalnaval.internal;

import org.salient.api.data.Data;

/** What a platform's damage is multiplied by, against ships, submarines and all that flies. */
record Punch(double surface, double submarine, double air) {
  static Punch read(Data data) {
    if (data.kind() != Data.Kind.MAP) {
      double all = Figures.amount(data, 1);
      return new Punch(all, all, all);
    }
    data.allowOnly("surface", "submarine", "air");
    return new Punch(
        Figures.amount(data.get("surface"), 0),
        Figures.amount(data.get("submarine"), 0),
        Figures.amount(data.get("air"), 0));
  }

  double against(Platform target) {
    return target.kind.flies() ? air : target.kind == ObjectClass.SUB ? submarine : surface;
  }
}
