/** Optional rule: every combat roll gives its official outcome. */
@NullMarked
package org.salient.tournamentcombat.internal;

import org.jspecify.annotations.NullMarked;
