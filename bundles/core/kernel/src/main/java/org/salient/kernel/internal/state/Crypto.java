package org.salient.kernel.internal.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The two primitives behind chains, commitments, salts and dice. */
public final class Crypto {
  private static final String HMAC = "HmacSHA256";

  /** Finding the algorithm costs more than using it. */
  private static final ThreadLocal<Mac> MACS = new ThreadLocal<>();

  private Crypto() {}

  /** SHA-256 of the text, in hexadecimal. */
  public static String sha256(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return HexFormat.of().formatHex(digest);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JRE has SHA-256", e);
    }
  }

  static byte[] hmac(String key, String message) {
    try {
      Mac mac = MACS.get();
      if (mac == null) {
        mac = Mac.getInstance(HMAC);
        MACS.set(mac);
      }
      mac.init(new SecretKeySpec(key.getBytes(UTF_8), HMAC));
      return mac.doFinal(message.getBytes(UTF_8));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JRE has " + HMAC, e);
    }
  }
}
