package org.salient.host;

import java.util.List;

/**
 * A step in a game's sequence of play, for display.
 *
 * @param module the id of the module that added the step or replaced it
 * @param wrappedBy the ids of the modules that wrap it
 * @param active whether the game is in this step, even if a digression has interrupted it
 */
public record StepInfo(
    String path,
    String title,
    String help,
    String module,
    List<String> wrappedBy,
    boolean leaf,
    boolean loop,
    boolean digression,
    boolean active,
    List<StepInfo> children) {}
