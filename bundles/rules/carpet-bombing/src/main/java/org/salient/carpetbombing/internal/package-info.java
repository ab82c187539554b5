/** Carpet bombing of troops. */
@NullMarked
package org.salient.carpetbombing.internal;

import org.jspecify.annotations.NullMarked;
