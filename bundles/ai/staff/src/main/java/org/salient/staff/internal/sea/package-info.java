/** The staff at sea: task forces, convoys, ferries, invasions and naval battles. */
@NullMarked
package org.salient.staff.internal.sea;

import org.jspecify.annotations.NullMarked;
