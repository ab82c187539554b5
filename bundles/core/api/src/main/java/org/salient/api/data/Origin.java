package org.salient.api.data;

/**
 * Where a value was written, for error messages.
 *
 * @param file the file as its author would name it
 * @param line the line, counted from 1, or 0 if it is not known
 */
public record Origin(String file, int line) {
  @Override
  public String toString() {
    return line > 0 ? file + ", line " + line : file;
  }
}
