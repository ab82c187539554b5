package org.salient.kernel.internal.journal;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.salient.api.data.Data;
import org.salient.host.Viewer;
import org.salient.kernel.internal.sequence.Pause;
import org.salient.kernel.internal.sequence.Run;
import org.salient.kernel.internal.state.Cell;
import org.salient.kernel.internal.state.Change;
import org.salient.kernel.internal.state.Crypto;
import org.salient.kernel.internal.state.Store;
import org.salient.kernel.internal.state.Vault;

/** One journal entry: a command and all that came of it. The manual's formats page has the keys. */
public record Entry(Data data) {
  private static final String LINK = "link";
  private static final String MEMO = "memo";
  private static final String MEMO_DIGEST = "memoDigest";

  /** Enough of the chain's hash to name the first altered entry, without bloating each one. */
  private static final int LINK_DIGITS = 16;

  /** The net changes that a run made. */
  record Effects(List<Change> committed, List<Change> provisional, List<Change> books) {}

  /** An entry that has yet to be {@linkplain #linked linked} into the chain. */
  static Entry of(int index, Command command, Run run, Effects effects, int turn, long hash) {
    Wire wire = new Wire();
    Pause pause = run.pause();
    Data input = wire.with(command.arguments(), "answer", command.answer());
    Data open =
        Data.map(
            "inputs", wire.inputs(pause.inputs()),
            "changes", wire.changes(effects.provisional()),
            "events", wire.events(pause.events()));
    Data body =
        Data.map(
            "n",
            index,
            "type",
            command.type().id(),
            "input",
            input.size() == 0 ? null : input,
            "turn",
            turn,
            "rolls",
            wire.inputs(run.rolls()),
            "changes",
            wire.changes(effects.committed()),
            "books",
            wire.changes(effects.books()),
            "events",
            wire.events(run.events()),
            "open",
            open.size() == 0 ? null : open,
            "wait",
            pause.reason() == Pause.Reason.DECISION ? null : id(pause.reason()),
            "fault",
            pause.fault(),
            "hash",
            hex(hash),
            Wire.SECRETS,
            wire.secrets(),
            MEMO,
            command.memo());
    return new Entry(body);
  }

  public static String hex(long hash) {
    return HexFormat.of().toHexDigits(hash);
  }

  private static String id(Pause.Reason reason) {
    return reason.name().toLowerCase(Locale.ROOT);
  }

  /**
   * The chain's hash after this entry. It covers the public form, in which commitments stand for
   * secrets and a keyed digest for an AI's memo, so every seat's copy has the same chain.
   */
  String chainAfter(String previous, Vault vault) {
    Data open = data.with(LINK, null).with(Wire.SECRETS, null).with(MEMO, null);
    return Crypto.sha256(previous + open.with(MEMO_DIGEST, null) + memoDigest(vault));
  }

  private String memoDigest(Vault vault) {
    if (!vault.isOpen()) {
      return data.get(MEMO_DIGEST).asText("");
    }
    return data.has(MEMO) ? vault.digest("memo " + index() + data.get(MEMO)) : "";
  }

  Entry linked(String chain) {
    return new Entry(data.with(LINK, chain.substring(0, LINK_DIGITS)));
  }

  boolean isLinkedBy(String chain) {
    return chain.length() > LINK_DIGITS
        && chain.substring(0, LINK_DIGITS).equals(data.get(LINK).asText(""));
  }

  /** This entry for a copy of the game that lacks the vault. */
  Entry seenBy(Viewer viewer, Vault vault) {
    Data seen = Wire.seenBy(data, viewer);
    if (data.has(MEMO)) {
      seen = seen.with(MEMO_DIGEST, memoDigest(vault));
      seen = viewer.sees(List.of(seat())) ? seen : seen.with(MEMO, null);
    }
    return new Entry(seen);
  }

  public int index() {
    return data.get("n").asInt();
  }

  public Command.Type type() {
    return Command.Type.of(data.get("type"));
  }

  public Command command() {
    Data input = data.get("input");
    Data arguments = input.with("answer", null).with("sealed", null);
    return new Command(type(), arguments, new Wire(data).cell(input, "answer"), data.get(MEMO));
  }

  String seat() {
    return data.get("input").get("seat").asText("");
  }

  int turn() {
    return data.get("turn").asInt();
  }

  String hash() {
    return data.get("hash").asText();
  }

  boolean hasRolls() {
    return data.has("rolls");
  }

  /** Whether anything was rolled, logged or changed for good. */
  boolean hasConsequences() {
    return hasRolls() || data.has("changes") || data.has("books") || data.has("events");
  }

  /** Whether this entry leaves the game waiting just as another did. */
  boolean waitsLike(Entry other) {
    return List.of("open", "wait", "fault").stream()
        .allMatch(key -> data.get(key).equals(other.data.get(key)));
  }

  List<Cell> events() {
    return new Wire(data).events(data.get("events"));
  }

  Pause pause() {
    Wire wire = new Wire(data);
    Pause.Reason reason = Pause.Reason.DECISION;
    if (data.has("wait")) {
      List<String> ids = Arrays.stream(Pause.Reason.values()).map(Entry::id).toList();
      reason = Pause.Reason.values()[ids.indexOf(data.get("wait").asId("wait", ids))];
    }
    Data open = data.get("open");
    return new Pause(
        reason,
        wire.inputs(open.get("inputs")),
        wire.events(open.get("events")),
        data.get("fault"));
  }

  void applyCommitted(Store state, Store books) {
    Wire wire = new Wire(data);
    wire.apply(data.get("changes"), state);
    wire.apply(data.get("books"), books);
  }

  void applyProvisional(Store state) {
    new Wire(data).apply(data.get("open").get("changes"), state);
  }
}
