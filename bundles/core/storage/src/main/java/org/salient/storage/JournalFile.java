package org.salient.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.salient.api.data.BadInputException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A journal on disk. Opening it finds the line ends and parses only the last entry. It uses no file
 * channel, since interrupting a thread would close that for good.
 */
final class JournalFile implements Journal, Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(JournalFile.class);

  private final Path path;
  private final RandomAccessFile file;

  /** Where each line starts, and after those where the next one will. */
  private long[] starts = new long[1024];

  private int size;
  private boolean unsynced;

  /** Takes over a file that is open for reading and writing, and mends a torn end. */
  JournalFile(Path path, RandomAccessFile file) throws IOException {
    this.path = path;
    this.file = file;
    try {
      findLines();
      if (size > 0 && !isWhole(size - 1)) {
        size--;
      }
      setAsideTornEnd();
    } catch (IOException | RuntimeException failure) {
      file.close();
      throw failure;
    }
  }

  private void findLines() throws IOException {
    byte[] buffer = new byte[1 << 16];
    long position = 0;
    for (int count = file.read(buffer); count >= 0; count = file.read(buffer)) {
      for (int i = 0; i < count; i++) {
        if (buffer[i] == '\n') {
          addLine(position + i + 1);
        }
      }
      position += count;
    }
  }

  private boolean isWhole(int index) {
    byte[] line = line(index);
    try {
      JsonReader.parseStored(source(), line);
      return true;
    } catch (BadInputException torn) {
      return false;
    }
  }

  /** A torn entry was never acknowledged. Its bytes are kept all the same, if there is room. */
  private void setAsideTornEnd() throws IOException {
    long torn = file.length() - starts[size];
    if (torn == 0) {
      return;
    }
    LOG.warn("{} ends in an unfinished entry. The game goes on from the one before.", path);
    byte[] bytes = read(starts[size], (int) Math.min(torn, Limits.FILE_BYTES));
    try {
      AtomicFile.write(path.resolveSibling("journal.torn"), out -> out.write(bytes));
    } catch (UncheckedIOException full) {
      LOG.warn("{}", full.getMessage());
    }
    file.setLength(starts[size]);
  }

  private void addLine(long end) {
    if (size + 1 == starts.length) {
      starts = Arrays.copyOf(starts, starts.length * 2);
    }
    starts[++size] = end;
  }

  @Override
  public String source() {
    return path.toString();
  }

  @Override
  public synchronized int size() {
    return size;
  }

  @Override
  public synchronized byte[] line(int index) {
    long length = starts[Objects.checkIndex(index, size) + 1] - starts[index] - 1;
    Limits.checkSize(source(), length, Limits.FILE_BYTES);
    try {
      return read(starts[index], (int) length);
    } catch (IOException failure) {
      throw FileErrors.cannotRead(path, failure);
    }
  }

  private byte[] read(long position, int length) throws IOException {
    byte[] bytes = new byte[length];
    file.seek(position);
    file.readFully(bytes);
    return bytes;
  }

  @Override
  public synchronized void append(byte[] line) {
    byte[] ended = Arrays.copyOf(line, line.length + 1);
    ended[line.length] = '\n';
    try {
      file.seek(starts[size]);
      file.write(ended);
    } catch (IOException failure) {
      try {
        file.setLength(starts[size]);
      } catch (IOException alsoFailed) {
        // What is left has no line end, so it is overwritten or is set aside at the next opening.
        failure.addSuppressed(alsoFailed);
      }
      throw FileErrors.cannotWrite(path, failure);
    }
    addLine(starts[size] + ended.length);
    unsynced = true;
  }

  synchronized void sync() {
    try {
      if (unsynced) {
        file.getFD().sync();
        unsynced = false;
      }
    } catch (IOException failure) {
      throw FileErrors.cannotWrite(path, failure);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try (file) {
      sync();
    }
  }
}
