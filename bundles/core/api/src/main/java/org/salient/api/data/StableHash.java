package org.salient.api.data;

import java.util.Map;

/** The hash of a value. Saves record it, so the arithmetic here is part of their format. */
final class StableHash {
  private static final long FNV_OFFSET = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  private StableHash() {}

  static long of(Data data) {
    long hash = data.kind().ordinal() + 1L;
    switch (data.kind()) {
      case LIST -> {
        for (Data item : data.asList()) {
          hash = mix(hash) + item.stableHash();
        }
      }
      case MAP -> {
        for (Map.Entry<String, Data> entry : data.entries().entrySet()) {
          hash += mix(mix(of(entry.getKey())) + entry.getValue().stableHash());
        }
      }
      default -> hash = mix(hash) + of(data.isNull() ? "" : data.asText());
    }
    return mix(hash);
  }

  private static long of(String text) {
    long hash = FNV_OFFSET;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * FNV_PRIME;
    }
    return hash;
  }

  /** The SplitMix64 finaliser. */
  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
