package org.salient.kernel.internal.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.salient.api.data.BadInputException;
import org.salient.host.ModuleDescriptor;

/** Checks that modules can be on together, and orders them by their descriptors and ids alone. */
public final class ModuleOrder {
  private static final Comparator<Member> BASE_THEN_ID =
      Comparator.comparing((Member member) -> !member.offer().base()).thenComparing(Member::id);

  private ModuleOrder() {}

  /**
   * The modules in the order in which their contributions apply.
   *
   * @throws BadInputException naming the modules, for a duplicate, a missing requirement, a
   *     conflict or a cycle
   */
  public static List<Member> of(Collection<Member> members) {
    List<Member> waiting = new ArrayList<>(members);
    waiting.sort(BASE_THEN_ID);
    checkTogether(waiting);
    List<Member> ordered = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Member next =
          waiting.stream()
              .filter(member -> blocker(member, waiting).isEmpty())
              .findFirst()
              .orElseThrow(() -> cycle(waiting));
      waiting.remove(next);
      ordered.add(next);
    }
    return ordered;
  }

  private static void checkTogether(List<Member> members) {
    Set<String> ids = new HashSet<>();
    for (Member member : members) {
      if (!ids.add(member.id())) {
        throw new BadInputException("Two modules have the id '" + member.id() + "'.");
      }
    }
    for (Member member : members) {
      for (String required : member.descriptor().requires()) {
        if (!ids.contains(required)) {
          throw new BadInputException("'%s' needs '%s' to be on.".formatted(member.id(), required));
        }
      }
      for (String rival : member.descriptor().conflicts()) {
        if (ids.contains(rival)) {
          throw new BadInputException(
              "'%s' and '%s' cannot both be on.".formatted(member.id(), rival));
        }
      }
    }
  }

  private static Optional<Member> blocker(Member member, List<Member> waiting) {
    return waiting.stream()
        .filter(other -> follows(member.descriptor(), other.descriptor()))
        .findFirst();
  }

  private static boolean follows(ModuleDescriptor later, ModuleDescriptor earlier) {
    return later.requires().contains(earlier.id())
        || later.supersedes().contains(earlier.id())
        || later.after().contains(earlier.id())
        || earlier.before().contains(later.id());
  }

  private static BadInputException cycle(List<Member> waiting) {
    List<Member> path = new ArrayList<>();
    Member next = waiting.get(0);
    while (!path.contains(next)) {
      path.add(next);
      next = blocker(next, waiting).orElseThrow();
    }
    String names =
        path.subList(path.indexOf(next), path.size()).stream()
            .map(member -> "'" + member.id() + "'")
            .collect(Collectors.joining(", "));
    return new BadInputException("Each of these modules must come after the next: " + names + ".");
  }
}
