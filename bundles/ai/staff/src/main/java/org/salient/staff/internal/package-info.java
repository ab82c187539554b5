/** The staff service: it hears the behaviours, weighs their proposals and answers. */
@NullMarked
package org.salient.staff.internal;

import org.jspecify.annotations.NullMarked;
