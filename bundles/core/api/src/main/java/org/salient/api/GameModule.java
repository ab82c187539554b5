package org.salient.api;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A part of the rules, or a body of content. A module is a bundle with one {@code @Component} that
 * implements this interface, a {@code module.yaml} that describes it, and any documents under
 * {@code content/}.
 *
 * <p>One instance serves every game, so it keeps nothing in fields: what it must remember goes in
 * the {@link State}.
 */
@ConsumerType
public interface GameModule {

  /** The id in this module's {@code module.yaml}. */
  String id();

  /** Hooks the module into one game. It is called again whenever that game's rules change. */
  default void register(Registrar registrar) {}
}
