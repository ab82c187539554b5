package org.salient.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.salient.api.data.BadInputException;

/** Keeps a folder to one writer. The system lets go of the lock when its process dies. */
final class FolderLock implements Closeable {
  private static final String FILE = "lock";

  /** On POSIX, closing any handle on a file drops the process's lock, so none may be opened. */
  private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final RandomAccessFile file;

  private FolderLock(Path folder, RandomAccessFile file) {
    this.folder = folder;
    this.file = file;
  }

  static FolderLock acquire(Path folder) throws IOException {
    Path real = folder.toRealPath();
    if (!HELD_HERE.add(real)) {
      throw new BadInputException("The game in " + folder + " is open already.");
    }
    try {
      return new FolderLock(real, lock(folder));
    } catch (IOException | RuntimeException failure) {
      HELD_HERE.remove(real);
      throw failure;
    }
  }

  private static RandomAccessFile lock(Path folder) throws IOException {
    RandomAccessFile file = new RandomAccessFile(folder.resolve(FILE).toFile(), "rw");
    try {
      if (file.getChannel().tryLock() == null) {
        throw new BadInputException("The game in " + folder + " is open in another process.");
      }
      return file;
    } catch (IOException | RuntimeException failure) {
      file.close();
      throw failure;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      file.close();
    } finally {
      HELD_HERE.remove(folder);
    }
  }
}
