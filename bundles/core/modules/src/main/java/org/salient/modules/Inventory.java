package org.salient.modules;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.osgi.annotation.versioning.ProviderType;

/** Every module that is installed, and every file that should have been one, for people to read. */
@ProviderType
public interface Inventory {

  /** How things stand now, by id. {@code ModuleCatalog.listen} tells of changes. */
  List<Entry> entries();

  /** Where people put modules. */
  Path deployFolder();

  /**
   * One build of a module. For a file that cannot be read, the id is the file's name and the facts
   * that are unknown are empty.
   *
   * @param source the name of its file in the deploy folder, or "release" or "archive"
   * @param note why it is not active, or what else it lacks, in a sentence; often empty
   */
  record Entry(
      String id,
      String kind,
      String version,
      String title,
      String bundle,
      String hash,
      String source,
      boolean base,
      State state,
      String note) {}

  /** Whether a build can be played with. */
  enum State {
    /** New games get it. */
    ACTIVE,
    /** It works, but new games get another build of the same module. */
    REPLACED,
    /** Its file has gone, and it runs from the archive for the games that pin it. */
    WITHDRAWN,
    /** Its bundle has been stopped. */
    STOPPED,
    /** It was refused, or did not come up. */
    BROKEN;

    /** The name in lower case. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
