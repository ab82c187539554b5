/** The kinds of order, and how a policy or a script arrives at an answer. */
@NullMarked
package org.salient.orders.internal;

import org.jspecify.annotations.NullMarked;
