@NullMarked
package org.salient.staff.internal.politics;

import org.jspecify.annotations.NullMarked;
