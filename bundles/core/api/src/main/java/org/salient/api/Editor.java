package org.salient.api;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.Data;

/** A state that can be changed. Rules and an AI's trial moves share code through this type. */
@ProviderType
public interface Editor extends State {

  /** Sets a public cell to a value that {@link Data#of} accepts. Null removes the cell. */
  void set(String table, String key, @Nullable Object value);

  /** Sets a cell that only the audience may read. Others get a salted commitment to it. */
  void set(String table, String key, Object value, Audience audience);

  /** Logs an event and runs the reactions to it. In a {@link WhatIf} it does neither. */
  void emit(Event event);
}
