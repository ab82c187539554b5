/** The staff's economic skills: builds, convoys, industry, lending and the oil reserve. */
@NullMarked
package org.salient.staff.internal.economy;

import org.jspecify.annotations.NullMarked;
