/** A running game: commands, rule changes, undo and AIs. */
@NullMarked
package org.salient.kernel.internal.game;

import org.jspecify.annotations.NullMarked;
