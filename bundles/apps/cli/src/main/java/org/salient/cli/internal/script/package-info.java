/** The commands for those who write scripts. */
@NullMarked
package org.salient.cli.internal.script;

import org.jspecify.annotations.NullMarked;
