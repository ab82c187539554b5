package org.salient.battles.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.salient.api.data.Data;
import org.salient.api.data.Origin;
import org.salient.host.FormatVersion;
import org.salient.storage.ContentFiles;
import org.salient.storage.DataFiles;

/** Reads a battle file together with the texts that it lists. */
final class BattleFiles {
  /** The version of battle files and of their replays. */
  static final FormatVersion FORMAT = new FormatVersion(1);

  private static final int MOST_FILES = 50;

  private BattleFiles() {}

  /** A battle, the battle of a replay, or a change to battles. */
  static Data read(Path file) {
    return complete(DataFiles.read(file), name -> beside(file, name));
  }

  /** Puts the texts of any listed files in the place of the list. */
  static Data complete(Data file, Function<Data, String> texts) {
    if (file.kind() != Data.Kind.MAP) {
      return file;
    }
    Data known = FORMAT.strip("This battle", file);
    Data battle = known.has("frames") ? known.get("battle") : known;
    Data files = battle.get("files");
    if (files.isBlank() || files.kind() == Data.Kind.MAP) {
      return battle;
    }
    List<Data> names = files.asItems();
    if (names.size() > MOST_FILES) {
      throw files.error("A battle may list at most " + MOST_FILES + " files.");
    }
    Data read = Data.EMPTY_MAP;
    for (Data name : names) {
      read = read.with(name.asText(), Data.of(texts.apply(name)).at(new Origin(name.asText(), 0)));
    }
    return battle.with("files", read);
  }

  /** A stranger's battle must not copy just any file into a replay that may be passed on. */
  private static String beside(Path file, Data name) {
    String text = name.asText();
    if (!text.matches("[\\p{L}\\p{N}_ .-]+") || ContentFiles.scriptName(text).isEmpty()) {
      throw name.error("'" + text + "' should be the name of a script beside this file.");
    } else if (!Files.exists(file.resolveSibling(text))) {
      throw name.error("There is no script '" + text + "' beside this file.");
    }
    return DataFiles.text(file.resolveSibling(text));
  }
}
