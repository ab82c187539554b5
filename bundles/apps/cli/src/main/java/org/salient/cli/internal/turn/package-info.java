/** The {@code turn} commands. */
@NullMarked
package org.salient.cli.internal.turn;

import org.jspecify.annotations.NullMarked;
