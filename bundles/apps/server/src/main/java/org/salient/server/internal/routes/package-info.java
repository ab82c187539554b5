/** The operations of {@code openapi.yaml}. */
@NullMarked
package org.salient.server.internal.routes;

import org.jspecify.annotations.NullMarked;
