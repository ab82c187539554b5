package org.salient.host;

import org.salient.api.data.Data;

/**
 * An event as the log shows it. The engine's own types are {@code rule-on}, {@code rule-off},
 * {@code rule-changed}, {@code rule-refused}, {@code rule-failed}, {@code ai-fallback}, {@code
 * seat-changed} and {@code restart}.
 *
 * @param entry the journal entry that holds it
 * @param provisional whether its leaf is still waiting; a later entry will hold it again
 */
public record LogLine(
    int entry,
    int turn,
    String module,
    String type,
    String text,
    Data details,
    boolean provisional) {}
