/** What a computer player sees of the engine. */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.api.ai;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
