package org.salient.model.map;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A catalogue. Most games only ever ask by id, so names and aliases are indexed on first use. */
final class NameIndex<T extends Named> extends AbstractList<T>
    implements Catalogue<T>, RandomAccess {
  private static final int NO_MATCH = Integer.MAX_VALUE;

  private final String what;
  private final List<T> entries;
  private final Map<String, T> byId = new HashMap<>();
  private volatile @Nullable Map<String, T> bySpelling;

  NameIndex(String what, List<T> entries) {
    this.what = what;
    this.entries = List.copyOf(entries);
    for (T entry : entries) {
      byId.put(entry.id(), entry);
    }
  }

  @Override
  public T get(int index) {
    return entries.get(index);
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public Optional<T> find(String name) {
    T exact = byId.get(name);
    return Optional.ofNullable(exact != null ? exact : spellings().get(letters(name)));
  }

  @Override
  public T named(String name) {
    return find(name).orElseThrow(() -> unknown(name));
  }

  private IllegalArgumentException unknown(String name) {
    List<String> near = search(name, 3).stream().map(Named::id).toList();
    String hint = near.isEmpty() ? "" : "; did you mean " + String.join(" or ", near) + "?";
    return new IllegalArgumentException("there is no " + what + " '" + name + "'" + hint);
  }

  @Override
  public List<T> search(String text, int limit) {
    String typed = letters(text);
    if (typed.isEmpty()) {
      return List.of();
    }
    return spellings().entrySet().stream()
        .map(spelling -> new Match<>(spelling.getValue(), misfit(typed, spelling.getKey())))
        .filter(match -> match.misfit() != NO_MATCH)
        .sorted(
            Comparator.<Match<T>>comparingInt(Match::misfit)
                .thenComparingInt(match -> match.entry() instanceof Place p ? p.rank() : 0))
        .map(Match::entry)
        .distinct()
        .limit(limit)
        .toList();
  }

  /** 0 for the same word; then its beginning, one slip, a part of it, and more slips. */
  private static int misfit(String typed, String spelling) {
    if (spelling.startsWith(typed)) {
      return spelling.length() == typed.length() ? 0 : 1;
    }
    if (typed.length() > 2 && spelling.contains(typed)) {
      return 3;
    }
    int allowed = Math.min(3, typed.length() / 3);
    if (Math.abs(typed.length() - spelling.length()) > allowed) {
      return NO_MATCH;
    }
    int slips = Spelling.distance(typed, spelling);
    return slips > allowed ? NO_MATCH : 2 * slips;
  }

  /** An id outranks a name, and a name an alias. */
  private Map<String, T> spellings() {
    Map<String, T> index = bySpelling;
    if (index == null) {
      index = new LinkedHashMap<>();
      for (T entry : entries) {
        index.putIfAbsent(entry.id().replace("-", ""), entry);
      }
      for (T entry : entries) {
        index.putIfAbsent(letters(entry.name()), entry);
      }
      for (T entry : entries) {
        for (String alias : entry.aliases()) {
          index.putIfAbsent(letters(alias), entry);
        }
      }
      bySpelling = index;
    }
    return index;
  }

  private static String letters(String name) {
    return Spelling.id(name).replace("-", "");
  }

  private record Match<T>(T entry, int misfit) {}
}
