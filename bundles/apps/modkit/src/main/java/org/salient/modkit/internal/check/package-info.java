/** The conformance suite: what every module must do, tried in real games. */
@NullMarked
package org.salient.modkit.internal.check;

import org.jspecify.annotations.NullMarked;
