/** The rules of the war at sea. */
@NullMarked
package org.salient.naval.internal;

import org.jspecify.annotations.NullMarked;
