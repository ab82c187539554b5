/** Optional rule: escorts, raiders, tankers and special submarines. */
@NullMarked
package org.salient.convoysinflames.internal;

import org.jspecify.annotations.NullMarked;
