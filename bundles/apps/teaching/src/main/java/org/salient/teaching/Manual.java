package org.salient.teaching;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.api.data.Origin;
import org.salient.host.Offer;

/**
 * The release's pages, which are read when first asked for, and a page for each module with one.
 */
public final class Manual {
  public static final String INDEX = "README.md";
  public static final String MODULES = "modules/";

  private static final String MODULE_PAGE = "manual.md";
  private static final int LONGEST_PAGE = 500_000;

  /** The Javadoc: thousands of files, none of them a page. */
  private static final String JAVADOC = "api";

  private final Path folder;
  private final Supplier<List<Offer>> offered;
  private @Nullable Map<String, Page> shipped;
  private Map<Data, Page> ofModules = Map.of();

  public Manual(Path folder, Supplier<List<Offer>> offered) {
    this.folder = folder;
    this.offered = offered;
  }

  /** Every page, by its path. */
  public Map<String, Page> pages() {
    Map<String, Page> pages = new TreeMap<>(shipped());
    modulePages(new ArrayList<>()).forEach(page -> pages.put(page.path(), page));
    return pages;
  }

  /** An image, by a path whose parts are plain names. */
  public Optional<Path> image(String path) {
    return Optional.of(path)
        .filter(it -> it.matches("images/[\\w-]+\\.\\w+"))
        .map(folder::resolve)
        .filter(Files::isRegularFile);
  }

  /**
   * The title and link of the section that helps with each topic. The topics of a module's page
   * start with its id, so that it has no say about what other modules ask.
   */
  public Data topics() {
    Map<String, Data> topics = new TreeMap<>();
    shipped().values().forEach(page -> addTopics(page, "", topics));
    for (Page page : modulePages(new ArrayList<>())) {
      String id = page.path().substring(MODULES.length(), page.path().lastIndexOf('.'));
      topics.put("rule:" + id, Data.map("title", page.title(), "link", page.path()));
      addTopics(page, id + "/", topics);
    }
    return Data.of(topics);
  }

  private static void addTopics(Page page, String prefix, Map<String, Data> topics) {
    for (Page.Section section : page.sections()) {
      section.topics().forEach(topic -> topics.put(prefix + topic, topic(page, section)));
    }
  }

  private static Data topic(Page page, Page.Section section) {
    return Data.map("title", section.title(), "link", page.linkTo(section));
  }

  /** The kinds of decision that some section helps with. */
  Set<String> decisions() {
    Set<String> kinds = new TreeSet<>();
    for (String topic : topics().asMap().keySet()) {
      if (topic.contains("decision:")) {
        kinds.add(topic.substring(topic.indexOf(':') + 1));
      }
    }
    return kinds;
  }

  /**
   * The title and link of the section at a link such as "rules/land.md#supply".
   *
   * @throws BadInputException if there is none
   */
  Data section(Data link) {
    String[] parts = link.asText().strip().split("#", 2);
    Map<String, Page> pages = pages();
    Page page = pages.get(parts[0]);
    if (page == null) {
      throw link.error(Names.unknown("page of the manual", parts[0], pages.keySet()));
    }
    List<String> anchors = page.sections().stream().map(Page.Section::anchor).toList();
    int index = parts.length == 1 ? 0 : anchors.indexOf(parts[1]);
    if (index < 0) {
      throw link.error(Names.unknown("section of " + parts[0], parts[1], anchors));
    }
    return topic(page, page.sections().get(index));
  }

  /** What is wrong with the modules' pages, with file and line. */
  public List<String> moduleFaults() {
    List<String> faults = new ArrayList<>();
    Collection<Page> pages = modulePages(faults);
    faults.addAll(deadLinks(pages));
    return faults;
  }

  public static boolean hasPage(Offer module) {
    return module.documents().names().contains(MODULE_PAGE);
  }

  /**
   * The dead links of one module's page.
   *
   * @throws BadInputException if the page cannot be read
   */
  public List<String> faultsOf(Offer module) {
    Data text = module.documents().get(MODULE_PAGE);
    return text.isBlank() ? List.of() : deadLinks(List.of(modulePage(module, text)));
  }

  List<String> deadLinks(Collection<Page> pages) {
    List<String> faults = new ArrayList<>();
    for (Page page : pages) {
      for (Page.Section section : page.sections()) {
        for (Page.Reference reference : section.references()) {
          try {
            follow(page, Data.of(reference.target()).at(new Origin(page.file(), reference.line())));
          } catch (BadInputException dead) {
            faults.add(String.valueOf(dead.getMessage()));
          }
        }
      }
    }
    return faults;
  }

  private void follow(Page from, Data link) {
    URI target;
    try {
      target = URI.create(from.path()).resolve(link.asText());
    } catch (IllegalArgumentException malformed) {
      throw link.error("'" + link.asText() + "' is not a link.");
    }
    if (!target.isAbsolute() && image(target.toString()).isEmpty()) {
      section(Data.of(target.toString()).at(link.origin()));
    }
  }

  private synchronized Map<String, Page> shipped() {
    if (shipped == null) {
      Map<String, Page> pages = new TreeMap<>();
      try {
        if (Files.isDirectory(folder)) {
          read(folder, "", pages);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      shipped = pages;
    }
    return shipped;
  }

  private static void read(Path folder, String prefix, Map<String, Page> pages) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        String path = prefix + file.getFileName();
        if (path.endsWith(".md") && !file.getFileName().toString().startsWith(".")) {
          pages.put(path, new Page(path, "docs/" + path, Files.readString(file)));
        } else if (Files.isDirectory(file) && !path.equals(JAVADOC)) {
          read(file, path + "/", pages);
        }
      }
    }
  }

  private synchronized Collection<Page> modulePages(List<String> faults) {
    Map<Data, Page> now = new HashMap<>();
    for (Offer offer : offered.get()) {
      try {
        Data text = offer.documents().get(MODULE_PAGE);
        if (!text.isBlank()) {
          Data key = Data.list(offer.id(), offer.hash());
          Page known = ofModules.get(key);
          now.put(key, known != null ? known : modulePage(offer, text));
        }
      } catch (BadInputException fault) {
        faults.add(String.valueOf(fault.getMessage()));
      }
    }
    ofModules = now;
    return now.values();
  }

  private static Page modulePage(Offer offer, Data text) {
    if (text.asText().length() > LONGEST_PAGE) {
      throw text.error("A page of the manual has at most " + LONGEST_PAGE + " characters.");
    }
    Origin origin = text.origin();
    String file = origin == null ? offer.id() : origin.file();
    return new Page(MODULES + offer.id() + ".md", file, text.asText());
  }
}
