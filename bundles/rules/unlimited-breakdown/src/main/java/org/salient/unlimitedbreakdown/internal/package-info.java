/** Optional rule: any corps breaks down into new divisions. */
@NullMarked
package org.salient.unlimitedbreakdown.internal;

import org.jspecify.annotations.NullMarked;
