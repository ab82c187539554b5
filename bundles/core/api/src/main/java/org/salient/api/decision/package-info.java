/** Questions put to a seat, in forms that any client or AI can answer. */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.api.decision;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
