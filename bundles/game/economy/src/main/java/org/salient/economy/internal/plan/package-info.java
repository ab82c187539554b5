/** Works out every power's production plan from the state. Nothing here asks or rolls. */
@NullMarked
package org.salient.economy.internal.plan;

import org.jspecify.annotations.NullMarked;
