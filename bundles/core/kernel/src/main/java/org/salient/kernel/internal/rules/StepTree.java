package org.salient.kernel.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.Step;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;
import org.salient.api.decision.Refusal;
import org.salient.host.ModuleDescriptor;

/**
 * The sequence of play that a game's modules make together. It is built from the top down, each
 * step drawing in the edits for its path, so a module can hook onto a step of any other.
 */
public final class StepTree {
  private final Contributions edits;
  private final Map<String, Member> members;
  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final Map<String, String> owners = new HashMap<>();
  private final Map<String, String> replacers = new LinkedHashMap<>();
  private final List<Node> digressions = new ArrayList<>();
  private final Node root;

  StepTree(Contributions edits, Map<String, Member> members) {
    this.edits = edits;
    this.members = members;
    root = build("", new Hook<>(Refusal.ENGINE, Step.sequence("game", "Game")));
    edits.digressions.forEach((path, step) -> digressions.add(build(path, step)));
    for (Contributions.Index<?> index :
        List.of(edits.appended, edits.before, edits.after, edits.replacements, edits.wrappers)) {
      index.forEach((path, hook) -> checkKnown(path, hook.module()));
    }
    members.forEach(this::checkSafeSteps);
  }

  public Node root() {
    return root;
  }

  public List<Node> digressions() {
    return List.copyOf(digressions);
  }

  public Optional<Node> find(String path) {
    return Optional.ofNullable(nodes.get(path));
  }

  private Node build(String path, Hook<Step> original) {
    String rival = owners.putIfAbsent(path, original.module());
    if (rival != null) {
      throw refusal("'%s' and '%s' both add the step '%s'.", rival, original.module(), path);
    }
    Hook<Step> step = replacement(path).orElse(original);
    boolean leaf = step.code().code().isPresent();
    List<Node> children = new ArrayList<>();
    for (Step child : step.code().children()) {
      place(path, new Hook<>(step.module(), child), children);
    }
    for (Hook<Step> child : edits.appended.get(path)) {
      if (!leaf) {
        place(path, child, children);
      } else if (!isOverruled(child.module(), path)) {
        throw refusal("'%s' appends to '%s', which is a leaf.", child.module(), path);
      }
    }
    for (Hook<Node.Wrapper> wrapper : edits.wrappers.get(path)) {
      if (!leaf && !isOverruled(wrapper.module(), path)) {
        throw refusal("'%s' wraps '%s', but only a leaf can be wrapped.", wrapper.module(), path);
      }
    }
    Node node = new Node(path, step, leaf ? edits.wrappers.get(path) : List.of(), children);
    nodes.put(path, node);
    return node;
  }

  private void place(String parent, Hook<Step> step, List<Node> siblings) {
    String path = parent.isEmpty() ? step.code().name() : parent + "/" + step.code().name();
    Node node = build(path, step);
    edits.before.get(path).forEach(earlier -> place(parent, earlier, siblings));
    siblings.add(node);
    edits.after.get(path).forEach(later -> place(parent, later, siblings));
  }

  private Optional<Hook<Step>> replacement(String path) {
    List<Hook<Step>> claims = edits.replacements.get(path);
    if (claims.isEmpty()) {
      return Optional.empty();
    }
    Hook<Step> last = claims.get(claims.size() - 1);
    for (Hook<Step> other : claims.subList(0, claims.size() - 1)) {
      if (!outranks(last.module(), other.module())) {
        throw refusal(
            "'%s' and '%s' both replace the step '%s'.", other.module(), last.module(), path);
      }
    }
    replacers.put(path, last.module());
    return Optional.of(last);
  }

  /** Whether a module's hook at or under a replaced step is meant to go with that step. */
  private boolean isOverruled(String module, String path) {
    return replacerAbove(path).filter(replacer -> outranks(replacer, module)).isPresent();
  }

  private Optional<String> replacerAbove(String path) {
    return replacers.entrySet().stream()
        .filter(replaced -> (path + "/").startsWith(replaced.getKey() + "/"))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private boolean outranks(String winner, String loser) {
    Member first = members.get(winner);
    Member second = members.get(loser);
    return first != null
        && second != null
        && (first.descriptor().supersedes().contains(loser)
            || (second.offer().base() && !first.offer().base()));
  }

  private void checkKnown(String path, String module) {
    if (nodes.containsKey(path) || isOverruled(module, path)) {
      return;
    }
    String cause =
        replacerAbove(path)
            .map(replacer -> "'" + replacer + "' replaces what holds '" + path + "'.")
            .orElseGet(() -> Names.unknown("step", path, nodes.keySet()));
    throw refusal("'%s' hooks into a step that is not there. %s", module, cause);
  }

  private void checkSafeSteps(String module, Member member) {
    for (String path : member.descriptor().switchAt()) {
      if (!path.equals(ModuleDescriptor.ANY) && !nodes.containsKey(path)) {
        String cause = Names.unknown("step", path, nodes.keySet());
        throw refusal("'%s' is to be switched at a step that is not there. %s", module, cause);
      }
    }
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private static BadInputException refusal(String format, Object... names) {
    return new BadInputException(format.formatted(names));
  }
}
