/** The AI of Italy. */
@NullMarked
package org.salient.italy.internal;

import org.jspecify.annotations.NullMarked;
