/** The games that the server keeps, their tokens, and the driving of their AIs. */
@NullMarked
package org.salient.server.internal.games;

import org.jspecify.annotations.NullMarked;
