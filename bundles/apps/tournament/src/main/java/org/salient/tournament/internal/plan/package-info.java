/** What a tournament is to be: its file, its entrants, and the modules that it locks. */
@NullMarked
package org.salient.tournament.internal.plan;

import org.jspecify.annotations.NullMarked;
