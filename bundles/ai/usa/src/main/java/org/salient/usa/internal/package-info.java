/** The AI of the USA. */
@NullMarked
package org.salient.usa.internal;

import org.jspecify.annotations.NullMarked;
