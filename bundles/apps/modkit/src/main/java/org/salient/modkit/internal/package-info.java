/** Writes a new module's project from the installation's templates. */
@NullMarked
package org.salient.modkit.internal;

import org.jspecify.annotations.NullMarked;
