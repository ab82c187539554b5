package org.salient.launcher;

/** A reason not to start that the user can put right. The message says how. */
final class LaunchException extends Exception {
  LaunchException(String message) {
    super(message);
  }

  LaunchException(String message, Throwable cause) {
    super(message, cause);
  }
}
