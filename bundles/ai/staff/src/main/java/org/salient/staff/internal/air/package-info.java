/** The behaviours of the air force: raids, fighters and bases. */
@NullMarked
package org.salient.staff.internal.air;

import org.jspecify.annotations.NullMarked;
