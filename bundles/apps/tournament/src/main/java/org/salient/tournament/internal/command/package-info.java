/** The commands: {@code tournament run}, {@code verify} and {@code worker}, and {@code compare}. */
@NullMarked
package org.salient.tournament.internal.command;

import org.jspecify.annotations.NullMarked;
