/** What a rule module sees of the engine. Start at {@link org.salient.api.GameModule}. */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
