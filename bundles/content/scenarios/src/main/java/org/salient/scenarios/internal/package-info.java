/** Announces this bundle's content. */
@NullMarked
package org.salient.scenarios.internal;

import org.jspecify.annotations.NullMarked;
