package org.salient.storage;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipException;
import org.salient.api.data.BadInputException;

/** Puts the file system's failures into words. */
final class FileErrors {
  private FileErrors() {}

  static BadInputException cannotRead(Path file, IOException failure) {
    return new BadInputException("Cannot read " + file + ": " + reason(failure) + ".", failure);
  }

  static UncheckedIOException cannotWrite(Path file, IOException failure) {
    return new UncheckedIOException("Cannot write " + file + ": " + reason(failure) + ".", failure);
  }

  static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    } else if (failure instanceof ZipException || failure instanceof EOFException) {
      return "it is damaged, cut short or not a zip archive";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
  }
}
