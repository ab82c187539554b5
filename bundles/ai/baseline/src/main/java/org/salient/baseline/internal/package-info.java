/** The baseline players. */
@NullMarked
package org.salient.baseline.internal;

import org.jspecify.annotations.NullMarked;
