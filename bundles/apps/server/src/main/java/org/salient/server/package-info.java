/**
 * How another of Salient's own bundles adds routes to the server and hosts games on it. Start at
 * {@link org.salient.server.Extension}. This package is no promise to modules.
 */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("0.1.0")
@NullMarked
package org.salient.server;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
