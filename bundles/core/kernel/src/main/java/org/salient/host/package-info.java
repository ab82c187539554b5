/**
 * What Salient's own applications see of the kernel. Start at {@link org.salient.host.Engine}. This
 * package is no promise to modules, and may change in any release.
 */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("0.1.0")
@NullMarked
package org.salient.host;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
