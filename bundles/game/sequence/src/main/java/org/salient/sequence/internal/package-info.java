/** The sequence of play, and the reader of scenarios. */
@NullMarked
package org.salient.sequence.internal;

import org.jspecify.annotations.NullMarked;
