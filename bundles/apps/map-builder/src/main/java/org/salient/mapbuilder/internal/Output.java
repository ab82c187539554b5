package org.salient.mapbuilder.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.salient.api.data.BadInputException;

/** Writes a file only once all its bytes are ready. */
final class Output {
  /** Makes a file's bytes. */
  interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  private Output() {}

  static void write(Path file, Body body) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      body.writeTo(bytes);
      Files.write(file, bytes.toByteArray());
    } catch (IOException failure) {
      throw new BadInputException("Cannot write " + failure.getMessage() + ".", failure);
    }
  }
}
