/** Spending build points: force pools, gearing, shipyards and repair. */
@NullMarked
package org.salient.economy.internal.build;

import org.jspecify.annotations.NullMarked;
