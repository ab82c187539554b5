package org.salient.mail;

import java.nio.file.Path;
import org.salient.storage.DataFiles;

/**
 * A turn file as it travels.
 *
 * @param name what it is saved as, and what messages call it
 */
public record Letter(String name, String text) {

  /** Reads a file, up to the limit on any document. */
  public static Letter read(Path file) {
    return new Letter(file.toString(), DataFiles.text(file));
  }
}
