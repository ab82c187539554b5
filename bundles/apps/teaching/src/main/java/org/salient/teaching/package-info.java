/**
 * The manual and the tutorials, for Salient's own applications. Start at {@link
 * org.salient.teaching.Manual}. This package is no promise to modules, and may change in any
 * release.
 */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("0.1.0")
@NullMarked
package org.salient.teaching;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
