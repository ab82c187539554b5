/** Finds the command that was typed, runs it, and puts its failure into one line. */
@NullMarked
package org.salient.cli.internal;

import org.jspecify.annotations.NullMarked;
