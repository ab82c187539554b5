/** The Warlords calculator and the checker of combat reports, for our own applications. */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("0.1.0")
@NullMarked
package org.salient.odds;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
