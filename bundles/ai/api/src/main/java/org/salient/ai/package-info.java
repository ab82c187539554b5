/**
 * What a power's AI sees of the general staff. Start at {@link org.salient.ai.Staff}.
 *
 * <p>The staff is a list of {@linkplain org.salient.ai.Behaviour behaviours}. Each that knows a
 * decision makes a scored proposal, the power's {@linkplain org.salient.ai.Doctrine doctrine}
 * weighs the scores, and the best legal proposal is the answer.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.salient.ai;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
