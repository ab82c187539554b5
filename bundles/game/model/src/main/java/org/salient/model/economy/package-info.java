/**
 * The war economy. Read it through {@link org.salient.model.economy.Production}, and hook into it
 * through {@link org.salient.model.economy.Economy}.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.model.economy;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
