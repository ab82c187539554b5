package org.salient.cli;

import org.salient.api.data.Content;

/** The service for commands that read content without a game, such as the map. */
public interface InstalledContent {
  /** The documents of the base game, with those of every offered content module over them. */
  Content get();
}
