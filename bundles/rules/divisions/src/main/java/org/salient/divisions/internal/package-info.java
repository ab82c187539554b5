/** Optional rule: corps break down into the divisions of the counter mix. */
@NullMarked
package org.salient.divisions.internal;

import org.jspecify.annotations.NullMarked;
