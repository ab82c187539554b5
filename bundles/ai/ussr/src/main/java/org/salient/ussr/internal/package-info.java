/** The AI of the USSR. */
@NullMarked
package org.salient.ussr.internal;

import org.jspecify.annotations.NullMarked;
