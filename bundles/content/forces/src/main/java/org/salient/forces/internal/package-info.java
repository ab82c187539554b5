/** Announces this bundle's content. */
@NullMarked
package org.salient.forces.internal;

import org.jspecify.annotations.NullMarked;
