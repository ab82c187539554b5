/** Turns games into the JSON that {@code openapi.yaml} describes. */
@NullMarked
package org.salient.server.internal.json;

import org.jspecify.annotations.NullMarked;
