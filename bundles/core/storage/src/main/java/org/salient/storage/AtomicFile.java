package org.salient.storage;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.LoggerFactory;

/** Replaces a file so that, whatever happens, it is either all old or all new. */
public final class AtomicFile {
  private static final String DRAFT = ".draft-";

  /** Writes a file's bytes. */
  @FunctionalInterface
  public interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Writes the file.
   *
   * @throws java.io.UncheckedIOException with a message that is fit to show
   */
  public static void write(Path file, Body body) {
    try {
      Path target = target(file);
      Path draft = createDraft(target);
      try {
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
          try (OutputStream lent = lend(out)) {
            body.writeTo(lent);
          }
          out.getFD().sync();
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
      syncFolderOf(target);
    } catch (IOException failure) {
      throw FileErrors.cannotWrite(file, failure);
    }
  }

  /** A buffered stream whose closing leaves the one beneath it open. */
  static OutputStream lend(OutputStream out) {
    return new BufferedOutputStream(out, 1 << 16) {
      @Override
      public void close() throws IOException {
        flush();
      }
    };
  }

  /** Fails as {@link #write} would for a bad path, and leaves nothing behind. */
  public static void rehearse(Path file) {
    try {
      Path target = target(file);
      Files.delete(createDraft(target));
      if (!Files.exists(target)) {
        Files.delete(Files.createFile(target));
      }
    } catch (IOException failure) {
      throw FileErrors.cannotWrite(file, failure);
    }
  }

  /** Whether this is what a write that was cut short left behind. */
  static boolean isDraft(Path file) {
    return String.valueOf(file.getFileName()).startsWith(DRAFT);
  }

  /** Makes the file's name as durable as its bytes. */
  static void syncFolderOf(Path file) {
    Path folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException unsupported) {
      LoggerFactory.getLogger(AtomicFile.class).debug("Cannot sync {}, as on Windows", folder);
    }
  }

  /** Follows a link, and will not replace a folder, a device or a write-protected file. */
  private static Path target(Path file) throws IOException {
    if (!Files.exists(file)) {
      return file.toAbsolutePath();
    } else if (!Files.isRegularFile(file)) {
      throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not a plain file");
    } else if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    return file.toRealPath();
  }

  private static Path createDraft(Path target) throws IOException {
    if (!Files.isDirectory(Objects.requireNonNull(target.getParent()))) {
      throw new IOException("there is no folder " + target.getParent());
    }
    String name = DRAFT + Long.toHexString(ThreadLocalRandom.current().nextLong());
    return Files.createFile(target.resolveSibling(name));
  }
}
