/** Reads a script, checks it against the vocabularies, and compiles it to a tree of lambdas. */
@NullMarked
package org.salient.script.internal;

import org.jspecify.annotations.NullMarked;
