/**
 * The war in the rule language: the types and contexts on which a module can build words of its
 * own.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.words;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
