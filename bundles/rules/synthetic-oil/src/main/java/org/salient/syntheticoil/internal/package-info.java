/** Synthetic oil plants. */
@NullMarked
package org.salient.syntheticoil.internal;

import org.jspecify.annotations.NullMarked;
