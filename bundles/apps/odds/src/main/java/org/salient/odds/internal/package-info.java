/** The commands of the calculator and the checker. */
@NullMarked
package org.salient.odds.internal;

import org.jspecify.annotations.NullMarked;
