/** Forts that players build. */
@NullMarked
package org.salient.fortifications.internal;

import org.jspecify.annotations.NullMarked;
