/** Serves the manual as web pages. */
@NullMarked
package org.salient.server.internal.manual;

import org.jspecify.annotations.NullMarked;
