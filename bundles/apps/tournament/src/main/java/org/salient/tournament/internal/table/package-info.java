/** Who plays whom, and how they stand. All of it follows from the plan and the results. */
@NullMarked
package org.salient.tournament.internal.table;

import org.jspecify.annotations.NullMarked;
