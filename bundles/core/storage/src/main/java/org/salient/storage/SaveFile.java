package org.salient.storage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipOutputStream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.GameRecord;
import org.salient.host.Pin;

/** The {@code .salient} file: a whole record as a zip of JSON. */
public final class SaveFile {
  public static final String EXTENSION = ".salient";

  static final String HEADER = "salient.json";
  static final String SNAPSHOT = "snapshot.json";
  static final String CONTENT = "content/";

  /**
   * A save as it was found.
   *
   * @param declaredEntries how long its header says the journal is
   */
  public record Contents(CompactRecord record, int declaredEntries) {}

  private SaveFile() {}

  /** Fails now, as {@link #write(GameRecord, List, Path)} would later, if the path is no good. */
  public static void checkWritable(Path file) {
    AtomicFile.rehearse(file);
  }

  /**
   * Writes a save. If that fails, a file that was there is untouched.
   *
   * @param pins the optional modules that are on, for readers of the header
   * @throws java.io.UncheckedIOException with a message that is fit to show
   */
  public static void write(GameRecord record, List<Pin> pins, Path file) {
    AtomicFile.write(file, out -> write(record, pins, out));
  }

  /** Writes a save to a stream, which is left open. The record may grow meanwhile. */
  public static void write(GameRecord record, List<Pin> pins, OutputStream out) throws IOException {
    // In this order, so that each covers all that the one before it refers to.
    Data snapshot = record.snapshot();
    int entries = record.size();
    Set<String> layers = record.layers();
    Data header =
        Data.map("format", GameRecord.FORMAT, "entries", entries)
            .with("modules", pins.stream().map(Pin::toData).toList())
            .with("layers", layers.stream().sorted().toList())
            .with("secret", record.secret());
    try (ZipOutputStream zip = new ZipOutputStream(AtomicFile.lend(out))) {
      Archives.write(zip, HEADER, Json.pretty(header) + "\n");
      if (!snapshot.isNull()) {
        Archives.write(zip, SNAPSHOT, snapshot.toString());
      }
      Archives.startEntry(zip, Journal.FILE);
      try (OutputStream lines = AtomicFile.lend(zip)) {
        for (int i = 0; i < entries; i++) {
          lines.write(Journal.lineOf(record, i));
          lines.write('\n');
        }
      }
      for (String key : header.get("layers").asTexts()) {
        String folder = CONTENT + Formats.checkKey(key) + "/";
        Formats.writeLayer(zip, folder, record.layer(key).orElseThrow());
      }
    }
  }

  /**
   * Reads a save into memory. Entries and documents are parsed only when they are used.
   *
   * @throws BadInputException if it is no save, is damaged or too large, or is of a later format
   */
  public static CompactRecord read(Path file) {
    return complete(file.toString(), examine(file));
  }

  /** As {@link #read(Path)}, for an upload. The stream is left open. */
  public static CompactRecord read(String name, InputStream in) throws IOException {
    // A zip's table of contents is at its end, so it needs a file.
    Path copy = Files.createTempFile("upload", EXTENSION);
    try {
      try (OutputStream out = Files.newOutputStream(copy)) {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          total += count;
          Limits.checkSize(name, total, Limits.SAVE_BYTES);
          out.write(buffer, 0, count);
        }
      }
      return complete(name, SaveReader.read(name, copy));
    } finally {
      Files.delete(copy);
    }
  }

  /** As {@link #read(Path)}, but a journal of the wrong length is the caller's to report. */
  public static Contents examine(Path file) {
    return SaveReader.read(file.toString(), file);
  }

  private static CompactRecord complete(String name, Contents contents) {
    if (contents.record.size() != contents.declaredEntries) {
      throw new BadInputException(
          "%s is damaged: its journal should have %s entries, but has %s."
              .formatted(name, contents.declaredEntries, contents.record.size()));
    }
    return contents.record;
  }
}
