/** The words for units, the map, powers and the occasions of rules. */
@NullMarked
package org.salient.words.internal;

import org.jspecify.annotations.NullMarked;
