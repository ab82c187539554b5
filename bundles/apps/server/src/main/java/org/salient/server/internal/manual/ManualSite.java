package org.salient.server.internal.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.salient.server.internal.http.Problem.Code.WRONG_METHOD;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.salient.api.data.Names;
import org.salient.server.internal.http.Request;
import org.salient.server.internal.http.Response;
import org.salient.server.internal.http.Site;
import org.salient.teaching.Manual;
import org.salient.teaching.Page;
import org.salient.teaching.Search;

/**
 * Serves the manual under {@code /manual/}, with no token. A page keeps its file's name, so the
 * links between the files work as they are.
 */
public final class ManualSite {
  private static final String ROOT = "/manual/";
  private static final String STYLE = "manual.css";
  private static final String FRAME =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>%s · Salient manual</title>
      <link rel="icon" href="/favicon.svg">
      <link rel="stylesheet" href="/manual/manual.css">
      <header>
      <a href="/manual/"><img src="/favicon.svg" alt=""> Salient manual</a>
      <form action="/manual/search" role="search">
      <input type="search" name="q" value="%s" placeholder="Search" aria-label="Search the manual">
      </form>
      <a href="/">To the game</a>
      </header>
      <main>%s</main>
      <nav aria-label="Contents">%s</nav>
      </html>
      """;

  private final Manual manual;

  public ManualSite(Manual manual) {
    this.manual = manual;
  }

  public static boolean covers(Request request) {
    return request.segments().indexOf("manual") == 0;
  }

  public Response handle(Request request) {
    if (!List.of("GET", "HEAD").contains(request.method())) {
      throw WRONG_METHOD.because("Pages can only be fetched.");
    } else if (!request.path().startsWith(ROOT)) {
      return Response.empty(302).with("Location", ROOT);
    }
    List<String> segments = request.segments();
    String path = String.join("/", segments.subList(1, segments.size()));
    Optional<Path> image = manual.image(path);
    if (image.isPresent()) {
      return Site.file(path, read(image.get()));
    } else if (path.equals(STYLE)) {
      return Site.file(path, Site.read(Objects.requireNonNull(getClass().getResource(STYLE))));
    }
    Map<String, Page> pages = manual.pages();
    Page page = pages.get(path.isEmpty() ? Manual.INDEX : path);
    if (page != null) {
      return frame(200, page.title(), "", page.html(), contents(pages, page.path()));
    } else if (path.equals("search")) {
      String query = request.parameter("q").orElse("");
      return frame(200, "Search", query, results(query, pages), contents(pages, ""));
    }
    String text =
        "<h1>Not found</h1><p>%s</p>"
            .formatted(escape(Names.unknown("page", path, pages.keySet())));
    return frame(404, "Not found", "", text, contents(pages, ""));
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Response frame(int status, String title, String query, String main, String nav) {
    String html = FRAME.formatted(escape(title), escape(query), main, nav);
    return Response.bytes(status, "text/html; charset=utf-8", html.getBytes(UTF_8));
  }

  /** The index's headings and links, then the modules' pages. The open page shows its sections. */
  private static String contents(Map<String, Page> pages, String open) {
    StringBuilder html = new StringBuilder();
    Page index = pages.get(Manual.INDEX);
    for (Page.Section part : index == null ? List.<Page.Section>of() : index.sections()) {
      if (part.level() == 2) {
        html.append("<h2>").append(escape(part.title())).append("</h2>");
        part.references().stream()
            .filter(link -> pages.containsKey(link.target()))
            .forEach(
                link ->
                    html.append(
                        entry(
                            Objects.requireNonNull(pages.get(link.target())), link.text(), open)));
      }
    }
    List<Page> ofModules =
        pages.values().stream().filter(page -> page.path().startsWith(Manual.MODULES)).toList();
    html.append(ofModules.isEmpty() ? "" : "<h2>Your modules</h2>");
    ofModules.forEach(page -> html.append(entry(page, page.title(), open)));
    return html.toString();
  }

  private static String entry(Page page, String title, String open) {
    if (!page.path().equals(open)) {
      return link(page.path(), title, "");
    }
    StringBuilder html = new StringBuilder(link(page.path(), title, " aria-current=\"page\""));
    page.sections().stream()
        .filter(section -> section.level() == 2)
        .forEach(it -> html.append(link(page.linkTo(it), it.title(), " class=\"section\"")));
    return html.toString();
  }

  private static String results(String query, Map<String, Page> pages) {
    List<Search.Hit> hits = Search.find(query, pages.values());
    StringBuilder html = new StringBuilder("<h1>Search</h1>");
    html.append(hits.isEmpty() ? "<p>No section has all of those words.</p>" : "");
    for (Search.Hit hit : hits) {
      Page.Section section = hit.section();
      String title = (section.level() == 1 ? "" : hit.page().title() + " › ") + section.title();
      html.append(
          "<h3>%s</h3><p>%s<mark>%s</mark>%s</p>"
              .formatted(
                  link(hit.page().linkTo(section), title, ""),
                  escape(hit.before()),
                  escape(hit.word()),
                  escape(hit.after())));
    }
    return html.toString();
  }

  private static String link(String target, String text, String attributes) {
    return "<a href=\"%s\"%s>%s</a>%n".formatted(escape(ROOT + target), attributes, escape(text));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
  }
}
