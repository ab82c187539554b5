/** The {@code map} command. */
@NullMarked
package org.salient.mapbuilder.internal;

import org.jspecify.annotations.NullMarked;
