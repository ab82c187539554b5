/** Lays the modules' documents over one another. */
@NullMarked
package org.salient.kernel.internal.content;

import org.jspecify.annotations.NullMarked;
