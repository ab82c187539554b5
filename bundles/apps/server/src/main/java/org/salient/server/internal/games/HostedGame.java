package org.salient.server.internal.games;

import static org.salient.server.internal.http.Problem.Code.DAMAGED;
import static org.salient.server.internal.http.Problem.Code.NOT_FOUND;
import static org.salient.server.internal.http.Problem.Code.UNCONFIRMED;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.mail.Post;
import org.salient.orders.OrderBook;
import org.salient.server.internal.http.Problem;
import org.salient.server.internal.json.Picture;
import org.salient.storage.GameFolder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One game's folder. The game is opened when it is first used, and closed when it lies idle. */
public final class HostedGame {
  private static final Logger LOG = LoggerFactory.getLogger(HostedGame.class);

  /** What all the games of a server share. */
  record Shared(
      Engine engine,
      Post post,
      ScheduledExecutorService pool,
      ScheduledExecutorService streams,
      Signal lobby,
      InstantSource time) {}

  private final Path directory;
  private final Shared shared;
  private final HostingNote note;
  private final Autoplay autoplay;
  private final Driver driver;
  private final Signal signal;
  private final Postbox postbox;
  private final Company company = new Company(this);

  /** Fair, so that a player's request comes between two answers of a busy AI. */
  private final Lock lock = new ReentrantLock(true);

  private @Nullable Gallery gallery;
  private @Nullable OpenGame open;
  private volatile Instant used = Instant.now();
  private volatile @Nullable String damage;
  private volatile boolean gone;

  HostedGame(Path directory, Hosting hosting, Shared shared) {
    this.directory = directory;
    this.note = new HostingNote(id(), hosting, shared.lobby, shared.time);
    this.shared = shared;
    this.postbox = new Postbox(shared.post, directory);
    this.signal = new Signal(shared.streams, this::whileLocked);
    this.autoplay = new Autoplay(id(), note, signal, shared.time);
    this.driver = new Driver(shared.pool, this::drive, () -> note.get().pace().delay());
  }

  public String id() {
    return directory.getFileName().toString();
  }

  public String name() {
    return note.get().name();
  }

  Instant played() {
    return note.get().played();
  }

  public Data listing() {
    Hosting now = note.get();
    return Data.map(
            "id", id(), "name", now.name(), "played", now.played().toString(), "damage", damage)
        .with("mail", postbox.toData())
        .merge(now.headline());
  }

  public Postbox postbox() {
    return postbox;
  }

  /** Raised at each change to what a viewer would see. */
  public Signal signal() {
    return signal;
  }

  public List<Invitation> invitations() {
    return note.get().invitations();
  }

  /** Whether a seat has been given away by an invitation, or is played by e-mail elsewhere. */
  public boolean isGuest(String seat) {
    return postbox.isElsewhere(seat)
        || invitations().stream().anyMatch(it -> it.seats().contains(seat));
  }

  /** Whether a caller may see and act for a seat. The host has those that no guest has. */
  public boolean holds(Caller caller, String seat) {
    return caller.isHost() ? !isGuest(seat) : caller.seats().contains(seat);
  }

  /** Notes that one of a caller's pages has opened or closed. */
  public void attend(Caller caller, boolean comes) {
    company.attend(caller, comes);
    signal.raise();
  }

  /** Whether the game is still there, and the caller's token still good. */
  public boolean admits(Caller caller) {
    return !gone
        && (caller.isHost()
            || invitations().stream().anyMatch(it -> it.id().equals(caller.invitation())));
  }

  /** Looks at the game at one moment. */
  public <T> T read(Function<OpenGame, T> reader) {
    return locked(() -> reader.apply(opened()));
  }

  /** Changes the game, and gives the position that it has reached. */
  public int change(Consumer<OpenGame> action) {
    return read(
        it -> {
          int before = it.position();
          try {
            action.accept(it);
          } catch (UncheckedIOException failure) {
            throw it.position() == before ? failure : unconfirmed(it, failure);
          }
          note.noteProgress(it);
          announce();
          return it.position();
        });
  }

  /** What is in the journal stands, since others may have seen it and its dice. */
  private Problem unconfirmed(OpenGame current, UncheckedIOException failure) {
    LOG.error("Game {} has a change that may not be on the disk. {}", id(), failure.getMessage());
    note.noteProgress(current);
    announce();
    return UNCONFIRMED.because(
        "That was done, so do not repeat it. But the server could not make sure that it is on its"
            + " disk, and a power cut could lose it. Tell its host.");
  }

  /** Lends the folder out while no game runs on it. Whoever looks next opens the game again. */
  public <T> T whileClosed(Function<GameFolder, T> work) {
    return locked(
        () -> {
          release();
          try (GameFolder folder = GameFolder.open(directory)) {
            return work.apply(folder);
          } finally {
            note.amend(Hosting::playedNow);
            postbox.refresh();
            shared.lobby.raise();
            signal.raise();
          }
        });
  }

  /** The game as some seats see it. */
  public Picture view(List<String> seats) {
    return read(
        it -> {
          Gallery now = gallery;
          if (now == null || now.isStale()) {
            now = new Gallery(this, it, note, company);
            gallery = now;
          }
          return now.seenBy(seats);
        });
  }

  /**
   * Wakes the game if its AIs should try the disk again or, even if closed, a player's time is up.
   */
  void checkClock() {
    if (isOverdue() || autoplay.wantsRetry()) {
      driver.wake();
    }
  }

  private boolean isOverdue() {
    return !gone && damage == null && note.isAnyLate();
  }

  public void rename(String name) {
    edit(it -> it.named(name));
  }

  public int setPace(Pace pace) {
    return edit(it -> it.at(pace));
  }

  public Terms terms() {
    return note.get().terms();
  }

  public Terms changeTerms(Data changed) {
    postbox.refuse("there is no clock, and undo ends with your move");
    edit(it -> it.under(Terms.of(it.terms().toData().merge(changed))));
    return terms();
  }

  void setInvitations(List<Invitation> invitations) {
    edit(it -> it.inviting(invitations));
  }

  private int edit(UnaryOperator<Hosting> edit) {
    return read(
        it -> {
          note.keep(it, edit);
          announce();
          return it.position();
        });
  }

  /** Wakes the streams and the AIs. */
  void announce() {
    signal.raise();
    driver.wake();
  }

  private boolean drive() {
    return locked(
        () -> {
          boolean stepped =
              (open != null || isOverdue()) && autoplay.step(open != null ? open : opened());
          if (stepped) {
            touch();
          }
          return stepped;
        });
  }

  private OpenGame opened() {
    if (gone) {
      throw NOT_FOUND.because("There is no such game.");
    }
    used = Instant.now();
    try {
      return open != null ? open : open(GameFolder.open(directory), shared.engine::open);
    } catch (RuntimeException failure) {
      boolean explained = failure instanceof BadInputException;
      LOG.warn("Cannot open game {}: {}", id(), failure.getMessage(), explained ? null : failure);
      String cause = explained ? failure.getMessage() : "The server's log says why.";
      damage = cause;
      shared.lobby.raise();
      throw DAMAGED.because("This game cannot be opened. " + cause);
    }
  }

  /** Takes over a folder, and closes it again if no game comes of it. */
  OpenGame open(GameFolder folder, Function<GameFolder, Game> opener) {
    return locked(
        () -> {
          try {
            OpenGame current = hold(folder, opener);
            open = current;
            note.refreshHeadline(current);
            damage = null;
            announce();
            return current;
          } catch (RuntimeException failure) {
            release();
            folder.close();
            throw failure;
          }
        });
  }

  private OpenGame hold(GameFolder folder, Function<GameFolder, Game> opener) {
    postbox.refresh();
    OrderBook book = new OrderBook(folder);
    Chat chat = new Chat(folder, shared.time);
    Game game = opener.apply(folder);
    Deputies deputies = new Deputies(game, book, this::isGuest);
    return new OpenGame(
        game,
        folder,
        game.listen(this::announce),
        deputies,
        new Takebacks(game, deputies, this::terms, postbox),
        chat,
        new Receipts(),
        new History(game, viewer -> shared.engine.replay(folder, viewer)));
  }

  /** Says that somebody is watching. */
  public void touch() {
    used = Instant.now();
  }

  void closeIfIdle(Duration patience) {
    if (used.plus(patience).isBefore(Instant.now())) {
      locked(this::release);
    }
  }

  /** Closes the game for good, and ends its streams. */
  void close() {
    gone = true;
    signal.close();
    locked(this::release);
  }

  private boolean release() {
    OpenGame current = open;
    if (current == null) {
      return false;
    }
    open = null;
    gallery = null;
    autoplay.stopRetrying();
    try (current) {
      current.folder().putNote(Hosting.NOTE, note.get().toData());
    } catch (RuntimeException failure) {
      LOG.warn("Could not close game {}: {}", id(), failure.getMessage());
    }
    return true;
  }

  private void whileLocked(Runnable work) {
    locked(
        () -> {
          work.run();
          return work;
        });
  }

  private <T> T locked(Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }
}
