package org.salient.cli.internal.turn;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;
import org.salient.host.Engine;
import org.salient.host.ModuleCatalog;
import org.salient.mail.Mailbox;
import org.salient.mail.Post;
import org.salient.storage.GameFolder;

/** The games of the data folder, as the commands name them. */
@Component(service = MailGames.class)
public final class MailGames {
  private final Post post;
  private final Path games;

  @Activate
  public MailGames(
      @Reference Engine engine, @Reference ModuleCatalog catalog, BundleContext context) {
    this.post = Post.of(engine, catalog);
    this.games = Path.of(Objects.requireNonNull(context.getProperty("salient.home")), "games");
  }

  Post post() {
    return post;
  }

  Path folder(String id) {
    return games.resolve(id);
  }

  /** Those that turn files keep up to date, by id. */
  Map<String, Mailbox> all() {
    Map<String, Mailbox> all = new LinkedHashMap<>();
    for (Path folder : GameFolder.list(games)) {
      post.mailbox(folder).ifPresent(box -> all.put(String.valueOf(folder.getFileName()), box));
    }
    return all;
  }

  /** The id of a game that is named by its id or its title, or of the only one. */
  String find(Optional<String> typed) {
    Map<String, Mailbox> all = all();
    List<String> found =
        all.keySet().stream()
            .filter(
                id ->
                    typed
                        .map(
                            it ->
                                Names.match(
                                        it,
                                        List.of(id, Objects.requireNonNull(all.get(id)).title()))
                                    .isPresent())
                        .orElse(true))
            .toList();
    if (found.size() == 1) {
      return found.get(0);
    } else if (found.size() > 1) {
      throw new BadInputException("Name the game by its id: " + String.join(", ", found) + ".");
    }
    List<String> ids =
        GameFolder.list(games).stream().map(it -> String.valueOf(it.getFileName())).toList();
    return Names.resolve(
        "game",
        typed.orElseThrow(
            () ->
                new BadInputException(
                    "There is no game by e-mail here. See 'salient turn start --help'.")),
        ids);
  }

  Mailbox mailbox(String id) {
    return post.mailbox(folder(id)).orElseThrow();
  }

  /**
   * Works on a game's folder. One that is not there is made, and goes again if no game comes of it.
   */
  <T> T with(String id, Function<GameFolder, T> work) {
    Path path = folder(id);
    try (GameFolder folder = Files.exists(path) ? GameFolder.open(path) : GameFolder.create(path)) {
      try {
        return work.apply(folder);
      } finally {
        if (folder.size() == 0) {
          folder.delete();
        }
      }
    }
  }
}
