package org.salient.modules.internal;

import java.util.List;
import java.util.Set;

/**
 * What the launcher installed.
 *
 * @param jars those that hold modules
 * @param fixedBundles the names of the bundles that no deployed jar may replace: the platform, the
 *     engine and the base game
 */
record Release(List<ModuleJar> jars, Set<String> fixedBundles) {}
