package org.salient.modules;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.host.Offer;

/** Runs a module's file without deploying it: no game is offered it, and it is not archived. */
@ProviderType
public interface Workbench {
  /**
   * Brings up a jar, a zip or a folder, with a class loader of its own.
   *
   * @throws org.salient.api.data.BadInputException saying why, if it does not come up
   */
  Specimen load(Path module);

  /** The file of the build that new games get of a module. */
  Optional<Path> fileOf(String id);

  /** A file that is running. Closing it uninstalls its bundle. */
  @ProviderType
  interface Specimen extends AutoCloseable {
    /** Its modules. */
    List<Offer> offers();

    /** A module's {@code GameModule} or {@code Ai}, if it has one. */
    Optional<?> code(Offer offer);

    /** Whether it has classes of its own. */
    boolean hasClasses();

    @Override
    void close();
  }
}
