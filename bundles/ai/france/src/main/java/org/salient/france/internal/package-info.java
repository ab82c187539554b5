/** The AI of France. */
@NullMarked
package org.salient.france.internal;

import org.jspecify.annotations.NullMarked;
