/** Runs any kind of tactical battle: as a command, as a study, and for the plan view. */
@NullMarked
package org.salient.battles.internal;

import org.jspecify.annotations.NullMarked;
