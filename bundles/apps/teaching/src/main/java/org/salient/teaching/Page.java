package org.salient.teaching;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** One Markdown page, cut into sections at its headings. It does not change once it is read. */
public final class Page {
  private static final int DEEPEST = 50;
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(EXTENSIONS)
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxOpenBlockParsers(DEEPEST)
          .maxInlineNesting(DEEPEST)
          .build();

  /** A module's page may be a stranger's, so its HTML stays text. */
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).escapeHtml(true).sanitizeUrls(true).build();

  private static final Pattern TOPICS =
      Pattern.compile("<!--\\s*help for\\s(.*)-->", Pattern.DOTALL);

  /**
   * A heading and what follows it.
   *
   * @param topics what it is the help for, such as "decision:land-move"
   */
  public record Section(
      String title,
      String anchor,
      int level,
      StringBuilder text,
      List<String> topics,
      List<Reference> references) {}

  /** A link or an image. */
  public record Reference(String text, String target, int line) {}

  private final String path;
  private final String file;
  private final Node document;
  private final List<Section> sections = new ArrayList<>();

  /**
   * Reads a page.
   *
   * @param path its place in the manual, such as "rules/land.md"
   * @param file what messages call it
   */
  Page(String path, String file, String markdown) {
    this.path = path;
    this.file = file;
    document = PARSER.parse(markdown);
    if (!(document.getFirstChild() instanceof Heading)) {
      begin(path, "", 1);
    }
    document.accept(new Reader());
  }

  public String path() {
    return path;
  }

  String file() {
    return file;
  }

  public String title() {
    return sections.get(0).title();
  }

  public List<Section> sections() {
    return sections;
  }

  public String html() {
    return RENDERER.render(document);
  }

  /** The way to a section from the top of the manual. */
  public String linkTo(Section section) {
    return section.level() == 1 ? path : path + "#" + section.anchor();
  }

  private void begin(String title, String anchor, int level) {
    sections.add(
        new Section(
            title, anchor, level, new StringBuilder(), new ArrayList<>(), new ArrayList<>()));
  }

  private Section last() {
    return sections.get(sections.size() - 1);
  }

  private static String wordsOf(Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    } else if (node instanceof Code code) {
      return code.getLiteral();
    }
    StringBuilder words = new StringBuilder();
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      words.append(wordsOf(child));
    }
    return words.toString();
  }

  private final class Reader extends AbstractVisitor {
    private final IdGenerator anchors = IdGenerator.builder().build();

    @Override
    public void visit(Heading heading) {
      String title = wordsOf(heading).strip();
      begin(title, anchors.generateId(title), heading.getLevel());
    }

    @Override
    public void visit(HtmlBlock block) {
      String html = block.getLiteral().strip();
      Matcher topics = TOPICS.matcher(html);
      if (topics.matches()) {
        last().topics().addAll(List.of(topics.group(1).strip().split("\\s+", -1)));
      }
      if (html.startsWith("<!--")) {
        block.unlink();
      }
    }

    @Override
    public void visit(Text text) {
      add(text.getLiteral());
    }

    @Override
    public void visit(Code code) {
      add(code.getLiteral());
    }

    @Override
    public void visit(FencedCodeBlock code) {
      add(code.getLiteral());
    }

    @Override
    public void visit(Link link) {
      refer(link, link.getDestination());
      visitChildren(link);
    }

    @Override
    public void visit(Image image) {
      refer(image, image.getDestination());
    }

    private void add(String words) {
      boolean joins = words.isEmpty() || ".,:;)'".indexOf(words.charAt(0)) >= 0;
      last().text().append(joins ? "" : " ").append(words.strip());
    }

    private void refer(Node node, String target) {
      int line =
          node.getSourceSpans().stream().mapToInt(it -> it.getLineIndex() + 1).min().orElse(0);
      last().references().add(new Reference(wordsOf(node), target, line));
    }
  }
}
