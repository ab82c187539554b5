/**
 * The air war: ranges and bases, missions, air-to-air combat, anti-air fire and strategic bombing.
 *
 * <p>Each service belongs to one state, as in {@code Aviation.of(state)}. {@link
 * org.salient.model.air.Air} names the ratings, steps, decisions and events. A rule adds a mission
 * by writing a {@link org.salient.model.air.Mission}.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.model.air;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
