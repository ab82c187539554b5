package org.salient.modules;

import java.nio.file.Path;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** Checks a script as deploying it would. */
@ProviderType
public interface ScriptCheck {
  /**
   * Compiles a script and looks up its names. One in a module's {@code content} folder is checked
   * with that module's documents, and any other with those of the AI that it is named after.
   *
   * @return what is wrong with it, one fault to a line
   */
  Optional<String> fault(Path file, String dialect, String text);
}
