package org.salient.script.internal;

import java.util.List;

/** A compiled statement. */
interface Action {
  void run(Frame frame);

  static Action all(List<Action> actions) {
    if (actions.size() == 1) {
      return actions.get(0);
    }
    Action[] each = actions.toArray(Action[]::new);
    return frame -> {
      for (Action action : each) {
        action.run(frame);
      }
    };
  }
}
