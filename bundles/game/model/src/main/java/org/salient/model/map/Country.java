package org.salient.model.map;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** A country or possession, within its borders of 31 August 1939. */
@ProviderType
public interface Country extends Area {
  /** The position in {@link WorldMap#countries()}. Saves use the id. */
  int index();

  /** The id of the country that held this one in 1939; its own id if it was sovereign. */
  String owner();

  /** Its standing in 1939: {@code home}, {@code colony}, {@code dominion}, {@code mandate}, ... */
  String status();

  /** The capital. Small possessions have none. */
  Optional<Place> capital();

  /** The places that lie in it, in order of id. */
  List<Place> places();
}
