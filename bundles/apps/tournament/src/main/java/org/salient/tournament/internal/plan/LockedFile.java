package org.salient.tournament.internal.plan;

import org.salient.host.Pin;

/**
 * A file that matches need beside the release.
 *
 * @param name what it is called in the results folder, and in a worker's deploy folder
 * @param label what it is called in messages
 */
public record LockedFile(String name, String hash, String label) {

  static LockedFile of(Pin pin) {
    return new LockedFile(pin.hash() + ".jar", pin.hash(), pin.toString());
  }

  /** Whether it is a jar or a zip, rather than a script. */
  public boolean isArchive() {
    return name.endsWith(".jar");
  }
}
