package org.salient.api;

import java.util.List;
import java.util.SortedMap;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

/**
 * A game as it stands: named tables of cells, each holding {@link Data}. A module's own tables are
 * named by its id, or by its id, a dot and a word. Tables that start with {@code sys.} are the
 * engine's.
 *
 * <p>In a seat's view, a cell that the seat may not know reads as null data. Its key is no secret.
 */
@ProviderType
public interface State {

  /** A cell's value, or null data. */
  Data get(String table, String key);

  /** A copy of the table's cells, sorted by key. */
  SortedMap<String, Data> table(String table);

  /** A typed index or service over this state, made on first use and then kept. */
  <T> T get(Derived<T> derived);

  /**
   * Tells a {@link Derived} value of each later change to a table, rollbacks included. Call it only
   * from that value's factory. The watcher lives as long as the value.
   */
  void watch(String table, Watcher watcher);

  /** What the modules make of a base value. */
  <A, R> R query(Query<A, R> query, A subject, R base);

  /** As {@link #query}, with the label and module of each contribution. */
  <A, R> Tally<R> explain(Query<A, R> query, A subject, R base);

  /** Whether any module contributes to a query. A hot loop can skip one that none does. */
  boolean hasContributions(Query<?, ?> query);

  Content content();

  /** The scenario's document. */
  Data scenario();

  /** The scenario's seats, in its order. */
  List<String> seats();

  /** The turn, counted from 1. It is 0 during set-up. */
  int turn();

  /** The path of the innermost step under way. */
  String step();

  /** A value that the innermost step which has one keeps under this name, or null data. */
  Data local(String name);

  /** A hash of every cell. It is the same in each seat's view. */
  long hash();

  /**
   * Hears of changes to cells. It may read the state, but not change it. In a view or a replay it
   * hears only the net effect of a stretch of play, cell by cell in any order.
   */
  @ConsumerType
  @FunctionalInterface
  interface Watcher {
    /** Called after the change. A cell that does not exist is null data. */
    void changed(String key, Data before, Data after);
  }
}
