/** Carries a tournament's matches to other machines, over Hazelcast. */
@NullMarked
package org.salient.cluster.internal;

import org.jspecify.annotations.NullMarked;
