package org.salient.mapbuilder.internal.generator;

import org.salient.api.data.Data;

/**
 * A place that has been given its hex.
 *
 * @param point where it really lies, which may be in the next hex
 * @param row its row in the table of places
 */
record Site(String id, int hex, Point point, Data row) {}
