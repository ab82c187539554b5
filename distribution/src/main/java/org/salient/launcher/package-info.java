/** Starts Felix with one feature's bundles and hands the command line to the application. */
@NullMarked
package org.salient.launcher;

import org.jspecify.annotations.NullMarked;
