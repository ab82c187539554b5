/**
 * The map: hexes, hexsides, countries, places and sea areas. It never changes during a game; who
 * controls a hex is part of the game's state.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.model.map;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
