package org.salient.host;

import org.salient.api.data.Data;

/**
 * One exact build of a module.
 *
 * @param hash the SHA-256 of its jar, in hexadecimal
 */
public record Pin(String id, String version, String hash) {

  public static Pin of(Data data) {
    return new Pin(
        data.get("id").asText(), data.get("version").asText(), data.get("hash").asText());
  }

  public Data toData() {
    return Data.map("id", id, "version", version, "hash", hash);
  }

  @Override
  public String toString() {
    return id + " " + version + " (" + hash.substring(0, Math.min(12, hash.length())) + ")";
  }
}
