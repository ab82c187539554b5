/** The serve command, and the wiring of the server to the HTTP whiteboard. */
@NullMarked
package org.salient.server.internal;

import org.jspecify.annotations.NullMarked;
