/** The optimiser behind the production plan. It knows numbers only, and nothing of the map. */
@NullMarked
package org.salient.economy.internal.routing;

import org.jspecify.annotations.NullMarked;
