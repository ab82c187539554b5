/** Unit tests for modules. Start at {@link org.salient.testkit.TestGame}. */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.testkit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
