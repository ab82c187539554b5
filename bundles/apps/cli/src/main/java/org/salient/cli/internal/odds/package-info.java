/** The calculator for land combat. */
@NullMarked
package org.salient.cli.internal.odds;

import org.jspecify.annotations.NullMarked;
