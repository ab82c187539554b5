package org.salient.tournament;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.salient.api.data.Data;

/** The service that carries matches between machines. It knows nothing of what is in them. */
public interface Cluster {
  String USUAL_ADDRESS = "127.0.0.1:5939";

  /** Makes workers on this machine, for one tournament. */
  interface Crew extends AutoCloseable {
    Worker hire();

    @Override
    void close();
  }

  /** The organiser's end of a cluster. */
  interface Hub extends AutoCloseable {
    /** Where it listens, as HOST:PORT. */
    String address();

    /** Tells the workers that the tournament is over. Otherwise they wait for it to be resumed. */
    void dismiss();

    @Override
    void close();
  }

  /**
   * Starts to listen for workers.
   *
   * @param files the locked modules, by hash
   * @param joined hears of each worker that comes
   */
  Hub host(String address, Data lock, Map<String, byte[]> files, Consumer<Worker> joined);

  /**
   * Works for the organiser at an address until its tournament is over. An organiser who is not
   * there, or goes away, is waited for.
   *
   * @param workers how many matches to play at once
   * @param crews makes a crew from the lock and a source of its files by hash
   * @param news hears what there is to tell the user
   * @return how many matches were played
   */
  int work(
      String address,
      int workers,
      BiFunction<Data, Function<String, byte[]>, Crew> crews,
      Consumer<String> news);
}
