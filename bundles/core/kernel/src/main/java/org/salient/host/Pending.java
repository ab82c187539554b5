package org.salient.host;

import org.salient.api.decision.Decision;

/**
 * A decision that the game waits for. It holds module code, so do not keep it, and call its
 * functions only inside {@link Game#read}.
 *
 * @param id stays the same while others act and across a reload, and is never used again
 * @param module the id of the module that asks
 */
public record Pending(String id, Decision decision, String module) {}
