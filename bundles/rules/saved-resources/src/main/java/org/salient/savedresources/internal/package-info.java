/** Saving oil and build points. */
@NullMarked
package org.salient.savedresources.internal;

import org.jspecify.annotations.NullMarked;
