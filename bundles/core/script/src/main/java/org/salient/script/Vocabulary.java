package org.salient.script;

import org.osgi.annotation.versioning.ConsumerType;

/** Words for scripts. Any bundle can add some, as a {@code @Component} with this interface. */
@ConsumerType
public interface Vocabulary {
  /** Declares the words. Their code serves every game at once, so it keeps nothing in fields. */
  void define(Words words);
}
