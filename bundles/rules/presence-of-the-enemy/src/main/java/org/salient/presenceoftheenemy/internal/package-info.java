/** Optional rule: ships are slowed in waters that the enemy holds. */
@NullMarked
package org.salient.presenceoftheenemy.internal;

import org.jspecify.annotations.NullMarked;
