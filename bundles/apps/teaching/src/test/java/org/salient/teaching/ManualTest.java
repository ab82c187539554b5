package org.salient.teaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The manual that ships. */
class ManualTest {
  private static final Manual MANUAL = new Manual(Path.of("../../../docs"), List::of);

  private final Map<String, Page> pages = MANUAL.pages();

  @Test
  void noLinkAnchorOrImageIsDead() throws IOException {
    String readme = Files.readString(Path.of("../../../README.md"));
    // Its other links lead to files that are no part of the manual.
    String links = readme.replaceAll("]\\((?!docs/)", "] (").replace("](docs/", "](");

    assertThat(MANUAL.deadLinks(pages.values())).isEmpty();
    assertThat(MANUAL.deadLinks(List.of(new Page("top.md", "README.md", links)))).isEmpty();
  }

  @Test
  void deadOnesAreFound() {
    String text =
        """
        [sound](../rules/land.md#supply) [outside](https://example.org)
        [anchor](land.md#suply)

        | a |
        |---|
        | ![image](../images/none.png) [source](../../pom.xml) |
        """;

    assertThat(MANUAL.deadLinks(List.of(new Page("rules/new.md", "new.md", text))))
        .satisfiesExactly(
            it -> assertThat(it).contains("new.md", "2", "Did you mean 'supply'?"),
            it -> assertThat(it).contains("6", "images/none.png"),
            it -> assertThat(it).contains("pom.xml"));
  }

  @Test
  void theIndexListsEveryPage() {
    List<String> listed =
        pages.get(Manual.INDEX).sections().stream()
            .flatMap(section -> section.references().stream())
            .map(Page.Reference::target)
            .toList();

    assertThat(pages.keySet()).filteredOn(it -> !listed.contains(it)).containsExactly(Manual.INDEX);
  }

  @Test
  void everySectionHasItsAnchorInTheHtml() {
    for (Page page : pages.values()) {
      String html = page.html();
      assertThat(html).as(page.path()).doesNotContain("<p>&lt;");
      assertThat(page.sections()).allMatch(it -> html.contains("id=\"" + it.anchor() + "\""));
    }
  }

  @Test
  void aSearchPutsTheSectionOnAThingFirst() {
    Search.Hit best = Search.find(" ZONES  of control", pages.values()).get(0);

    assertThat(best.page().linkTo(best.section())).isEqualTo("rules/land.md#zones-of-control");
    assertThat(Search.find("supply (?zebra", pages.values())).isEmpty();
  }
}
