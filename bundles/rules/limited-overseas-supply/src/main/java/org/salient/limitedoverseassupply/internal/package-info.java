/** Optional rule: supply by sea needs ships to carry it. */
@NullMarked
package org.salient.limitedoverseassupply.internal;

import org.jspecify.annotations.NullMarked;
