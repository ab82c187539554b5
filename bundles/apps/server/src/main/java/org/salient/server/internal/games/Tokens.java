package org.salient.server.internal.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Makes and compares random tokens and ids. */
final class Tokens {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Pattern SOUND = Pattern.compile("[\\w-]{32,}");

  private Tokens() {}

  static String id() {
    return random(5);
  }

  static String secret() {
    return random(20);
  }

  /** Compares in a time that does not tell how much of a guess was right. */
  static boolean match(String known, String given) {
    return MessageDigest.isEqual(known.getBytes(UTF_8), given.getBytes(UTF_8));
  }

  /** The token in a file. If there is no sound one, a new one is put there. */
  static String keptIn(Path file) {
    try {
      String kept = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8).strip() : "";
      if (SOUND.matcher(kept).matches()) {
        return kept;
      }
      String token = secret();
      // Only its owner can read a temporary file.
      Path draft = Files.createTempFile(file.getParent(), "token", ".tmp");
      Files.writeString(draft, token + "\n");
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      return token;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot keep the host's token in " + file, e);
    }
  }

  private static String random(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
