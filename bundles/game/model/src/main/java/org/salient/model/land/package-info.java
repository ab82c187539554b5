/**
 * The land war: stacking, zones of control, supply, movement and combat.
 *
 * <p>Each service belongs to one state, as in {@code Supply.of(state)}, and always answers for that
 * state as it now stands, so it can be asked between trial moves. Each lists the queries through
 * which a module has a say in it. {@link org.salient.model.land.Land} names the steps, decisions
 * and events.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.model.land;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
