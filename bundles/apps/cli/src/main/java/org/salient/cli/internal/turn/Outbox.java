package org.salient.cli.internal.turn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.mail.Letter;
import org.salient.mail.Post;
import org.salient.storage.AtomicFile;
import org.salient.storage.GameFolder;
import picocli.CommandLine.Option;

/** The options of a command that can end a move. */
final class Outbox {
  static final String WARNING =
      "Your standing orders travel in it, where your opponent could read them.";

  @Option(
      names = "--out",
      paramLabel = "FILE|DIR",
      description = "Where the turn file goes. Default: this folder.")
  private Path out = Path.of("");

  @Option(
      names = "--ai",
      paramLabel = "AI",
      description = "Have an AI, such as 'default', make your decisions first.")
  private @Nullable String ai;

  /** Fails before the game is changed, if the file could not be written afterwards. */
  void check() {
    AtomicFile.rehearse(target("turn" + Post.EXTENSION));
  }

  void playIfAsked(Post post, GameFolder folder) {
    Optional.ofNullable(ai).ifPresent(id -> post.playFor(folder, id));
  }

  Path write(Letter letter) {
    Path file = target(letter.name());
    AtomicFile.write(file, stream -> stream.write(letter.text().getBytes(UTF_8)));
    return file;
  }

  private Path target(String name) {
    return Files.isDirectory(out.toAbsolutePath()) ? out.resolve(name) : out;
  }
}
