package org.salient.api;

import org.osgi.annotation.versioning.ProviderType;

/** A seat's view of a game, on which moves can be tried and taken back. The game is untouched. */
@ProviderType
public interface WhatIf extends Editor {

  /** A point to roll back to. Marks nest. */
  int mark();

  /** Takes back every change since the mark. */
  void rollback(int mark);
}
