/** What is installed, and the options that choose from it. */
@NullMarked
package org.salient.cli.internal.catalog;

import org.jspecify.annotations.NullMarked;
