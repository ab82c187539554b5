/** Makes the world map from open geodata and the tables of corrections. */
@NullMarked
package org.salient.mapbuilder.internal.generator;

import org.jspecify.annotations.NullMarked;
