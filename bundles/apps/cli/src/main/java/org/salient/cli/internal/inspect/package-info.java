/** The inspect command and its reports. */
@NullMarked
package org.salient.cli.internal.inspect;

import org.jspecify.annotations.NullMarked;
