/** Paints a map as a picture. */
@NullMarked
package org.salient.mapbuilder.internal.render;

import org.jspecify.annotations.NullMarked;
