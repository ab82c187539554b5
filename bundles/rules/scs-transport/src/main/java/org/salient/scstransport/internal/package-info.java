/** Optional rule: warships carry divisions. */
@NullMarked
package org.salient.scstransport.internal;

import org.jspecify.annotations.NullMarked;
