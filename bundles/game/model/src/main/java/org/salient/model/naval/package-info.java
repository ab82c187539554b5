/**
 * The war at sea: movement, convoys, transport and combat.
 *
 * <p>Each service belongs to one state, as in {@code Navigation.of(state)}, and lists the queries
 * through which a module has a say in it. {@link org.salient.model.naval.Naval} names the steps,
 * decisions and events, and {@link org.salient.model.naval.Ships} the traits and ratings.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.model.naval;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
