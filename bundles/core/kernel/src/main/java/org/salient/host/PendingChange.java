package org.salient.host;

import java.util.List;

/**
 * A rule change that has been asked for and has not taken effect yet.
 *
 * @param awaiting the people whose consent it still needs
 * @param when where it will take effect, in words for players
 */
public record PendingChange(
    String id, RuleChange change, Pin pin, List<String> awaiting, String when) {}
