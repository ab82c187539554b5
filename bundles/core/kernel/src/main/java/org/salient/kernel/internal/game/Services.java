package org.salient.kernel.internal.game;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import org.salient.host.ModuleCatalog;
import org.salient.kernel.internal.content.SharedReadings;

/**
 * What all of an engine's games share.
 *
 * @param thinkers the threads that AIs run on, so that a hung one can be left behind
 * @param backstop how long an AI may take over one decision before it is set aside
 */
record Services(
    ModuleCatalog catalog, SharedReadings readings, ExecutorService thinkers, Duration backstop) {}
