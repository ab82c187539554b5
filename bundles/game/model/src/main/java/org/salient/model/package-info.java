/**
 * The vocabulary of the war. Read a game through {@link org.salient.model.Board} and its kin, which
 * need no module and so work in replays too; change it through {@link org.salient.model.Units} and
 * {@link org.salient.model.Control}; hook into it at {@link org.salient.model.Steps}.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.model;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
