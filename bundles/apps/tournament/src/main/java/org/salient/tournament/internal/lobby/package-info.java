/** Tournaments in the browser: live results, replays, and the matches that people play. */
@NullMarked
package org.salient.tournament.internal.lobby;

import org.jspecify.annotations.NullMarked;
