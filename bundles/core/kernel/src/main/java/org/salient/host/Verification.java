package org.salient.host;

import java.util.OptionalInt;

/**
 * The result of checking a journal.
 *
 * @param firstDifference the first entry that is not what it should be, if any
 * @param chainOnly how many entries were made by another release, or lack the host's secrets, so
 *     that only their hash chain could be checked
 * @param message the result in a sentence or two
 */
public record Verification(
    boolean passed, int entries, OptionalInt firstDifference, int chainOnly, String message) {}
