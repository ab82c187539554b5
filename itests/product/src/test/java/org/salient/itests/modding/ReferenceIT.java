package org.salient.itests.modding;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** Generates docs/reference.md from the running game and the model's sources. */
class ReferenceIT {
  private static final String INTRODUCTION =
      """
      # Reference for modders

      What a module can hook into in the base game: [steps](#steps), [queries](#queries), [events](#events),
      [decisions](#decisions), [services](#services) and [displays](#displays). The constants are in `org.salient.model` and
      its subpackages. [Modding](modding.md) shows how to use them.

      `ReferenceIT` generates this page from the game and the model's Javadoc, and fails when the two differ.
      """;

  private final List<String> lines = new ArrayList<>(List.of(INTRODUCTION));
  private List<Constant> constants;

  @Test
  void theReferenceIsCurrent(@TempDir Path folder) throws Exception {
    constants = Constant.all();
    addSteps(new Product(folder).run("sequence", "--json").json());
    addQueries();
    addTable(
        "Events",
        "`registrar.on(TYPE, ...)` reacts to one. A signal is an event that is not logged. The log"
            + " has some more types, which may change.",
        Constant::isEvent);
    addTable(
        "Decisions",
        "`registrar.veto(KIND, ...)` refuses an answer, and `registrar.advise(KIND, ...)` suggests"
            + " one to AIs.",
        Constant::isDecision);
    addList("Services", "Most have a short cut, such as `LandCombat.of(state)`.", "Derived");
    addList("Displays", "`add(registrar, ...)` shows more in the browser.", "Display");
    String fresh = String.join("\n", lines).stripTrailing() + "\n";
    Path copy = Files.writeString(Path.of("target/reference.md").toAbsolutePath(), fresh);

    assertThat(fresh).contains("turn/action/impulse", "land.combat.shift", "unit-built");
    String kept = Files.readString(Product.CHECKOUT.resolve("docs/reference.md"));
    assertThat(kept.lines().toList().equals(fresh.lines().toList()))
        .withFailMessage("The reference is out of date. Run: cp %s docs/reference.md", copy)
        .isTrue();
  }

  private void section(String title, String text, String... headings) {
    lines.addAll(List.of("## " + title, "", text, ""));
    row(headings);
    lines.add("|" + "---|".repeat(headings.length));
  }

  private void row(String... cells) {
    lines.add("| " + String.join(" | ", cells) + " |");
  }

  private static String code(String text) {
    return "`" + text + "`";
  }

  private void addSteps(JsonNode steps) {
    section(
        "Steps",
        "`before`, `after` and `replace` take any path. `append` takes one that is no leaf, and"
            + " `wrap` a leaf. A path that starts with neither `setup` nor `turn` is in a digression.",
        "Path",
        "Constant",
        "What happens");
    steps.forEach(this::addStep);
    lines.add("");
  }

  private void addStep(JsonNode step) {
    String path = step.get("path").asText();
    List<Constant> named =
        constants.stream().filter(it -> it.isStep() && it.value().equals(path)).toList();
    String help =
        named.stream().map(Constant::help).filter(it -> !it.isEmpty()).findFirst().orElse("");
    String shape = step.get("leaf").asBoolean() ? "leaf" : "sequence";
    row(
        code(path),
        named.stream().map(it -> code(it.java())).collect(Collectors.joining(", ")),
        "%s (%s). %s"
            .formatted(
                step.get("title").asText(),
                step.get("loop").asBoolean() ? "loop" : shape,
                help.equals("A leaf.") ? "" : help)
            .strip());
    step.get("children").forEach(this::addStep);
  }

  private void addQueries() {
    section(
        "Queries",
        "`registrar.contribute(QUERY, (state, subject, tally) -> ...)` has a say in one.",
        "Constant",
        "Id",
        "Subject, answer",
        "Asks");
    for (Constant it : constants.stream().filter(it -> it.isA("Query")).toList()) {
      String types = it.type().substring("Query<".length(), it.type().length() - 1);
      row(code(it.java()), code(it.value()), code(types), it.help());
    }
    lines.add("");
  }

  private void addTable(String title, String text, Predicate<Constant> wanted) {
    section(title, text, "Id", "Constant", "Meaning");
    constants.stream()
        .filter(wanted)
        .sorted(Comparator.comparing(Constant::value))
        .forEach(it -> row(code(it.value()), code(it.java()), it.help()));
    lines.add("");
  }

  private void addList(String title, String text, String type) {
    section(title, text, "Constant", "Type", "Meaning");
    constants.stream()
        .filter(it -> it.isA(type))
        .forEach(it -> row(code(it.java()), code(it.type()), it.help()));
    lines.add("");
  }
}
