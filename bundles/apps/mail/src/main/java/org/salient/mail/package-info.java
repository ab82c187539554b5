/**
 * Play by e-mail: signed files that carry a game's journal between two data folders. Start at
 * {@link org.salient.mail.Post}. This package is no promise to modules, and may change in any
 * release.
 */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("0.1.0")
@NullMarked
package org.salient.mail;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
