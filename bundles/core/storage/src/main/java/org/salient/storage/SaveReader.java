package org.salient.storage;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;

/** Reads a save that may come from a stranger. */
final class SaveReader {
  /** Packing the journal again is the slowest part of reading, and a whole war fits in this. */
  private static final int LOOSE_BYTES = 40 << 20;

  private final String name;
  private final ZipFile zip;
  private final CompactRecord record;

  private SaveReader(String name, ZipFile zip) {
    this.name = name;
    this.zip = zip;
    this.record = new CompactRecord(name, LOOSE_BYTES);
  }

  static SaveFile.Contents read(String name, Path file) {
    try {
      Limits.checkSize(name, Files.size(file), Limits.SAVE_BYTES);
      if (!Files.isRegularFile(file)) {
        throw new BadInputException(name + " is not a file. Name a .salient save.");
      }
      try (ZipFile zip = new ZipFile(file.toFile())) {
        return new SaveReader(name, zip).contents();
      }
    } catch (ZipException | EOFException broken) {
      throw new BadInputException(
          name + " is not a Salient save, or it is damaged or cut short.", broken);
    } catch (IOException failure) {
      throw FileErrors.cannotRead(file, failure);
    }
  }

  private SaveFile.Contents contents() throws IOException {
    byte[] first = Archives.read(name, zip, SaveFile.HEADER::equals).get(SaveFile.HEADER);
    if (first == null) {
      throw lacks(SaveFile.HEADER);
    }
    Data header = DataFiles.parse(name + "/" + SaveFile.HEADER, first);
    Formats.checkVersion(name, header);
    record.putSecret(header.get("secret").asText(""));
    readJournal();
    TreeMap<String, byte[]> files =
        new TreeMap<>(Archives.read(name, zip, path -> path.endsWith(Formats.JSON)));
    byte[] snapshot = files.get(SaveFile.SNAPSHOT);
    if (snapshot != null) {
      record.putSnapshot(Formats.snapshot(name + "/" + SaveFile.SNAPSHOT, snapshot, record.size()));
    }
    Archives.checkCount(name, header.get("layers").size());
    for (String key : header.get("layers").asTexts()) {
      String folder = SaveFile.CONTENT + Formats.checkKey(key) + "/";
      Map<String, byte[]> own = files.subMap(folder, folder + Character.MAX_VALUE);
      record.putLayer(key, Formats.readLayer(name, folder, own));
    }
    return new SaveFile.Contents(record, header.get("entries").asInt());
  }

  private void readJournal() throws IOException {
    ZipEntry entry = zip.getEntry(Journal.FILE);
    if (entry == null) {
      throw lacks(Journal.FILE);
    }
    String source = name + "/" + Journal.FILE;
    Limits.checkSize(source, entry.getSize(), Limits.JOURNAL_BYTES);
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 16];
    long total = 0;
    try (InputStream in = Archives.open(zip, entry)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        total += count;
        if (total > entry.getSize()) {
          throw new ZipException("Longer than declared: " + source);
        }
        splitLines(buffer, count, line);
        Limits.checkSize(source + ", entry " + record.size(), line.size(), Limits.FILE_BYTES);
      }
    }
    endLine(line);
  }

  private void splitLines(byte[] buffer, int count, ByteArrayOutputStream line) {
    int start = 0;
    for (int i = 0; i < count; i++) {
      if (buffer[i] == '\n' || buffer[i] == '\r') {
        if (i > start || line.size() > 0) {
          line.write(buffer, start, i - start);
          endLine(line);
        }
        start = i + 1;
      }
    }
    line.write(buffer, start, count - start);
  }

  private void endLine(ByteArrayOutputStream line) {
    if (line.size() > 0) {
      record.journal().append(line.toByteArray());
      line.reset();
    }
    if (record.size() > Limits.JOURNAL_ENTRIES) {
      throw new BadInputException(name + ": More than " + Limits.JOURNAL_ENTRIES + " entries.");
    }
  }

  private BadInputException lacks(String part) {
    return new BadInputException(name + " is not a Salient save: it has no " + part + ".");
  }
}
