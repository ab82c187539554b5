/** Food in Flames. */
@NullMarked
package org.salient.foodinflames.internal;

import org.jspecify.annotations.NullMarked;
