/** Small wars for the unit tests of rules. Start at {@link org.salient.wartest.TestWar}. */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.wartest;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
