/** The AI of Japan. */
@NullMarked
package org.salient.japan.internal;

import org.jspecify.annotations.NullMarked;
