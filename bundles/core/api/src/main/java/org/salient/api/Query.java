package org.salient.api;

/**
 * A question that one rule asks and any module may have a say in, such as a unit's attack strength.
 * Queries are matched by id, so two rules can share one without sharing a class.
 *
 * @param <A> what the question is about
 * @param <R> the type of the answer
 */
@SuppressWarnings("UnusedTypeParameter") // They type the calls that take a query.
public final class Query<A, R> {
  private final String id;

  private Query(String id) {
    this.id = id;
  }

  public static <A, R> Query<A, R> of(String id) {
    return new Query<>(id);
  }

  public String id() {
    return id;
  }

  @Override
  public String toString() {
    return id;
  }
}
