/** Runs the strategy scripts of an AI: they amend its doctrine and score its choices. */
@NullMarked
package org.salient.staff.internal.script;

import org.jspecify.annotations.NullMarked;
