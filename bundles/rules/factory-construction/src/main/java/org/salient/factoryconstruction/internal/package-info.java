/** Factory construction and destruction. */
@NullMarked
package org.salient.factoryconstruction.internal;

import org.jspecify.annotations.NullMarked;
