/** The module that brings the world map. */
@NullMarked
package org.salient.world.internal;

import org.jspecify.annotations.NullMarked;
