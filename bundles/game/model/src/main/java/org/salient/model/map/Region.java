package org.salient.model.map;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Land that claims and scenarios refer to, such as Bessarabia or Italian East Africa. Regions may
 * overlap and may cross borders.
 */
@ProviderType
public interface Region extends Area {}
