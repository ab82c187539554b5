package org.salient.tournament.internal.plan;

import org.salient.api.data.Data;
import org.salient.host.Pin;
import org.salient.storage.ContentFiles;

/**
 * A script that lies by itself in the deploy folder, where it makes an AI or leads one.
 *
 * @param file its name, on which the AI's id depends
 * @param hash the SHA-256 of the file
 * @param ai the AI as it is offered with this script
 */
public record LooseScript(String file, String hash, Pin ai) {

  static LooseScript of(Data data) {
    String file = data.get("file").asText();
    if (ContentFiles.scriptName(file).isEmpty() || !file.matches("[^/\\\\:\\p{Cc}]+")) {
      throw data.error("'" + file + "' is not the name of a script.");
    }
    return new LooseScript(file, data.get("hash").asText(), Pin.of(data.get("ai")));
  }

  Data toData() {
    return Data.map("file", file, "hash", hash, "ai", ai.toData());
  }
}
