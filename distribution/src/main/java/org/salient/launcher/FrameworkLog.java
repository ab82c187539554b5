package org.salient.launcher;

import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Sends Felix's own messages to the log. Left alone, it prints them on standard output. */
final class FrameworkLog extends org.apache.felix.framework.Logger {
  @Override
  protected void doLog(int level, String message, @Nullable Throwable cause) {
    LoggerFactory.getLogger("org.apache.felix.framework")
        .atLevel(level == LOG_ERROR ? Level.ERROR : Level.DEBUG)
        .setCause(cause)
        .log(message);
  }
}
