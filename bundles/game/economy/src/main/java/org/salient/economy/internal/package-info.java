/** The economy's module, and its steps up to building. */
@NullMarked
package org.salient.economy.internal;

import org.jspecify.annotations.NullMarked;
