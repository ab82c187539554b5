/** The console: Gogo, with commands for games and modules. */
@NullMarked
package org.salient.shell.internal;

import org.jspecify.annotations.NullMarked;
