/** Ski troops. */
@NullMarked
package org.salient.skitroops.internal;

import org.jspecify.annotations.NullMarked;
