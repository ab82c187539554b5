/** Turns a set of modules into one rulebook, and guards every call into them. */
@NullMarked
package org.salient.kernel.internal.rules;

import org.jspecify.annotations.NullMarked;
