/** Walks the sequence of play and runs its leaves. */
@NullMarked
package org.salient.kernel.internal.sequence;

import org.jspecify.annotations.NullMarked;
