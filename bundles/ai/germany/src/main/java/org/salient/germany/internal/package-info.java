/** The AI of Germany. */
@NullMarked
package org.salient.germany.internal;

import org.jspecify.annotations.NullMarked;
