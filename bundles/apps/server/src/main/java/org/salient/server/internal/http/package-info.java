/** Requests, responses and the checks that all of them pass. It knows nothing of games. */
@NullMarked
package org.salient.server.internal.http;

import org.jspecify.annotations.NullMarked;
