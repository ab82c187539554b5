/**
 * War and peace: declarations, minor countries, pacts, US entry and conquest.
 *
 * <p>{@link org.salient.model.politics.Politics} names the steps, decisions, events and queries.
 * {@link org.salient.model.politics.Diplomacy} tells rules and AIs how things stand, and {@link
 * org.salient.model.politics.WorldAffairs} tells clients.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.model.politics;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
