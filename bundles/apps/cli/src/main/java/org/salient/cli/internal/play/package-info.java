/** The commands that play and check games: play, resume and verify. */
@NullMarked
package org.salient.cli.internal.play;

import org.jspecify.annotations.NullMarked;
