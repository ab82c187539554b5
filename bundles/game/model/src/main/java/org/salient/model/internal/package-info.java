/** What the model's packages share, and no other bundle sees. */
@NullMarked
package org.salient.model.internal;

import org.jspecify.annotations.NullMarked;
