/** Optional rule: odds between two columns may be rounded up. */
@NullMarked
package org.salient.fractionalodds.internal;

import org.jspecify.annotations.NullMarked;
