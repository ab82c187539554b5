/**
 * Battles at sea under doctrine, alone or in the place of a war's exchange of fire. Speeds are in
 * metres a second here, and in knots wherever a person reads or writes them.
 */
@NullMarked
package org.salient.tacticalnaval.internal;

import org.jspecify.annotations.NullMarked;
