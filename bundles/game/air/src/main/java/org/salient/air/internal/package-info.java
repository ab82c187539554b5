/** The rules of the air war. */
@NullMarked
package org.salient.air.internal;

import org.jspecify.annotations.NullMarked;
