package org.salient.host;

/** A listener's registration. Closing it ends the calls. */
public interface Subscription extends AutoCloseable {
  @Override
  void close();
}
