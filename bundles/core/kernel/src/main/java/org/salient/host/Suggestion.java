package org.salient.host;

import org.salient.api.decision.Answer;

/**
 * What an AI would answer.
 *
 * @param reason why, or empty if the AI did not say
 */
public record Suggestion(Answer answer, String reason) {}
