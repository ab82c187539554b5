/** Kamikaze attacks at sea. */
@NullMarked
package org.salient.kamikazes.internal;

import org.jspecify.annotations.NullMarked;
