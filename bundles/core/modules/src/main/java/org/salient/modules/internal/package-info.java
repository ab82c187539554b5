@NullMarked
package org.salient.modules.internal;

import org.jspecify.annotations.NullMarked;
