/** The staff's map of a land front: ground, threats, objectives and what a position is worth. */
@NullMarked
package org.salient.staff.internal.front;

import org.jspecify.annotations.NullMarked;
