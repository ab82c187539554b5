@NullMarked
package org.salient.politics.internal;

import org.jspecify.annotations.NullMarked;
