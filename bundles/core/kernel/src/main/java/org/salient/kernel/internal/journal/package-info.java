/** The journal's entries, and all that can be done with them without any rule. */
@NullMarked
package org.salient.kernel.internal.journal;

import org.jspecify.annotations.NullMarked;
