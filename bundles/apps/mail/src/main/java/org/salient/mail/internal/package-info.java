/** The two protocols, direct and refereed, and the file that both send. */
@NullMarked
package org.salient.mail.internal;

import org.jspecify.annotations.NullMarked;
