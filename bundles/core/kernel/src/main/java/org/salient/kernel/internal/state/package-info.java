/** Cells, the one reversible change to them, and secrets. */
@NullMarked
package org.salient.kernel.internal.state;

import org.jspecify.annotations.NullMarked;
