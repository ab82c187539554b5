/** The worker processes: the organiser's side of each, and the side that plays. */
@NullMarked
package org.salient.tournament.internal.pool;

import org.jspecify.annotations.NullMarked;
