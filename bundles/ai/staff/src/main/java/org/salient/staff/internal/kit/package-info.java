/** What the behaviours of every arm are built from. */
@NullMarked
package org.salient.staff.internal.kit;

import org.jspecify.annotations.NullMarked;
