/** The command that measures one AI against another. */
@NullMarked
package org.salient.cli.internal.study;

import org.jspecify.annotations.NullMarked;
