/** The behaviours for the shape of a turn: set-up, initiative and the choice of action. */
@NullMarked
package org.salient.staff.internal.turn;

import org.jspecify.annotations.NullMarked;
