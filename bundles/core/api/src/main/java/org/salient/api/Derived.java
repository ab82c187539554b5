package org.salient.api;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The key to something computed from a state and kept with it: an index in arrays, a cache, or a
 * service such as supply. Its factory gets the state, which it may keep, and calls {@link
 * State#watch} to stay current. Each state has its own instance, and makes a new one when the
 * game's rules change. Keep the key in a constant.
 *
 * @param <T> the type of the value
 */
public final class Derived<T> {
  private final String id;
  private final @Nullable Function<State, T> factory;

  private Derived(String id, @Nullable Function<State, T> factory) {
    this.id = id;
    this.factory = factory;
  }

  /** A value that needs no module, and so is there in a replay too. */
  public static <T> Derived<T> of(String id, Function<State, T> factory) {
    return new Derived<>(id, factory);
  }

  /** A value that some module must {@linkplain Registrar#provide provide}. */
  public static <T> Derived<T> declared(String id) {
    return new Derived<>(id, null);
  }

  public String id() {
    return id;
  }

  /** The factory to use where no module provides one. */
  public Optional<Function<State, T>> factory() {
    return Optional.ofNullable(factory);
  }

  @Override
  public String toString() {
    return id;
  }
}
