/** The AI of the Commonwealth. */
@NullMarked
package org.salient.commonwealth.internal;

import org.jspecify.annotations.NullMarked;
