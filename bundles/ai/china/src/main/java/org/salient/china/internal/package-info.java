/** The AI of China. */
@NullMarked
package org.salient.china.internal;

import org.jspecify.annotations.NullMarked;
