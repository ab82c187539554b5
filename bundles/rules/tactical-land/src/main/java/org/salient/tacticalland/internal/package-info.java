/** Land battles between regiments, alone or in the place of a war's combat roll. */
@NullMarked
package org.salient.tacticalland.internal;

import org.jspecify.annotations.NullMarked;
