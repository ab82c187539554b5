package org.salient.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.hazelcast.collection.IQueue;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.map.IMap;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.salient.api.data.Data;
import org.salient.storage.Json;

/**
 * The maps and queues that an organiser and its workers share. A desk plays one match at a time,
 * and its id starts with that of its worker's connection.
 */
record Exchange(HazelcastInstance hazelcast) {
  static final String LOCK = "lock";
  static final String OVER = "over";
  static final int POLL_MILLIS = 250;

  /** A match's outcome and its save, as one message so that neither arrives without the other. */
  record Parcel(Data outcome, byte[] save) {
    byte[] pack() {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      bytes.writeBytes((outcome + "\n").getBytes(UTF_8));
      bytes.writeBytes(save);
      return bytes.toByteArray();
    }

    static Parcel unpack(byte[] bytes) {
      int end = 0;
      while (end < bytes.length && bytes[end] != '\n') {
        end++;
      }
      return new Parcel(
          Json.parse("A worker's result", Arrays.copyOf(bytes, end)),
          Arrays.copyOfRange(bytes, Math.min(end + 1, bytes.length), bytes.length));
    }
  }

  /** Holds {@link #LOCK} once the modules are there, and {@link #OVER} at the end. */
  IMap<String, String> notices() {
    return hazelcast.getMap("notices");
  }

  IMap<String, byte[]> modules() {
    return hazelcast.getMap("modules");
  }

  /** The ids of new desks. */
  IQueue<String> arrivals() {
    return hazelcast.getQueue("arrivals");
  }

  IQueue<String> jobs(String desk) {
    return hazelcast.getQueue("jobs-" + desk);
  }

  IQueue<byte[]> results(String desk) {
    return hazelcast.getQueue("results-" + desk);
  }

  /** How far each desk has got with its match. */
  IMap<String, Double> progress() {
    return hazelcast.getMap("progress");
  }
}
