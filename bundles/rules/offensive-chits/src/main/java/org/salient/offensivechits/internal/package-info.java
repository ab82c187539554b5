/** Offensive chits. */
@NullMarked
package org.salient.offensivechits.internal;

import org.jspecify.annotations.NullMarked;
