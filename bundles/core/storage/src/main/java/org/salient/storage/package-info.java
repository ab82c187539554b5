/**
 * Files. {@link org.salient.storage.DataFiles} reads YAML, JSON and CSV, and {@link
 * org.salient.storage.ContentFiles} a module's documents. A game is kept in a {@link
 * org.salient.storage.GameFolder}, a {@link org.salient.storage.SaveFile} or a {@link
 * org.salient.storage.CompactRecord}. This package is for Salient's own bundles: it is no promise
 * to modules, and may change in any release.
 */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("0.1.0")
@NullMarked
package org.salient.storage;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
