package org.salient.model.map;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Something on the map that files and players refer to by name. */
@ProviderType
public interface Named {
  /** The stable id, in lower case with hyphens. */
  String id();

  /** The name that the map shows, as of 1939. */
  String name();

  /** Other names that a search finds: modern ones, other spellings, neighbours in the same hex. */
  List<String> aliases();
}
