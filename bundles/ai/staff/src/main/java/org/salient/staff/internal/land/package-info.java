/** The behaviours of the land war, and the plans behind them. */
@NullMarked
package org.salient.staff.internal.land;

import org.jspecify.annotations.NullMarked;
