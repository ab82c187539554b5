/** The results folder, and the reports in it. */
@NullMarked
package org.salient.tournament.internal.results;

import org.jspecify.annotations.NullMarked;
