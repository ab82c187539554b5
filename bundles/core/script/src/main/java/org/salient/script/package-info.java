/**
 * The rule language. A {@link org.salient.script.Vocabulary} brings words, and the {@link
 * org.salient.script.Language} compiles scripts that use them.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.script;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
