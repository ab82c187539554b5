package org.salient.cli.internal.script;

import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.script.Language;
import picocli.CommandLine.Command;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=script words")
@Command(description = "Lists the words that scripts can use, as Markdown.")
public final class ScriptWordsCommand implements Subcommand {
  private final Language language;

  @Activate
  public ScriptWordsCommand(@Reference Language language) {
    this.language = language;
  }

  @Override
  public int run(Terminal terminal) {
    String page = language.reference();
    terminal.result(
        Data.map("kinds", language.dialects(), "markdown", page),
        () -> page.lines().forEach(terminal::line));
    return DONE;
  }
}
