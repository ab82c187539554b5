/** The rules of the land war. */
@NullMarked
package org.salient.land.internal;

import org.jspecify.annotations.NullMarked;
