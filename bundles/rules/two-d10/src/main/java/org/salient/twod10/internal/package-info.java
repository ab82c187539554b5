/** Optional rule: land combat on two dice. */
@NullMarked
package org.salient.twod10.internal;

import org.jspecify.annotations.NullMarked;
