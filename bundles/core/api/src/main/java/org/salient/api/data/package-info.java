/** JSON values, and the documents that modules bring. */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.api.data;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
