package org.salient.words.internal;

import static org.salient.script.Type.NUMBER;
import static org.salient.script.Type.TEXT;
import static org.salient.words.WarWords.COUNTRY;
import static org.salient.words.WarWords.HEX;
import static org.salient.words.WarWords.POWER;
import static org.salient.words.WarWords.SEA;
import static org.salient.words.WarWords.UNIT;
import static org.salient.words.internal.NameWords.map;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.Catalogue;
import org.salient.model.map.SeaArea;
import org.salient.script.Words;
import org.salient.words.Hex;
import org.salient.words.Subject;

/** The words for what a rule is about. */
public final class SubjectWords {
  private SubjectWords() {}

  public static void define(Words all) {
    Words.Section<Subject> words = all.section("The choice, query or event", Subject.class);
    words.value(
        "choice",
        TEXT,
        "The id of the choice, such as \"land\" or \"war:ussr\".",
        it -> text(it, "choice"));
    words
        .value("unit", UNIT, "The unit that it concerns, if any.", SubjectWords::unit)
        .costs(Costs.LOOKUP);
    words
        .value(
            "units",
            UNIT.list(),
            "The units that it concerns; in a land combat, the attackers.",
            SubjectWords::units)
        .costs(Costs.LOOKUP);
    words
        .value(
            "defenders",
            UNIT.list(),
            "The defenders, in a query about a land combat.",
            it -> listed(it, it.get("defenders")))
        .costs(Costs.LOOKUP);
    words
        .value(
            "hex",
            HEX,
            "The hex that it concerns, if any.",
            it -> Hex.named(map(it.state()), text(it, "hex")))
        .costs(Costs.LOOKUP);
    words
        .value("sea", SEA, "The sea area that it concerns, if any.", SubjectWords::sea)
        .costs(Costs.LOOKUP);
    words
        .value(
            "power",
            POWER,
            "The power that acts.",
            it -> NameWords.power(it.state(), text(it, "power")))
        .costs(Costs.LOOKUP);
    words
        .value(
            "country",
            COUNTRY,
            "The country that it concerns, if any.",
            it -> map(it.state()).countries().find(text(it, "country")).orElse(null))
        .costs(Costs.LOOKUP);
    words.function("detail", TEXT, TEXT, "Any other of its details, as text.", SubjectWords::text);
    words.function(
        "amount",
        TEXT,
        NUMBER,
        "Any other of its details, as a number.",
        (it, key) -> it.get(key).kind() == Data.Kind.NUMBER ? it.get(key).asDecimal() : null);
  }

  private static @Nullable Unit unit(Subject subject) {
    Board board = Board.of(subject.state());
    return board
        .find(text(subject, "unit"))
        .or(() -> board.find(text(subject, "choice")))
        .orElse(null);
  }

  private static List<Unit> units(Subject subject) {
    Data ids = subject.get("units");
    return ids.isNull() ? Stream.ofNullable(unit(subject)).toList() : listed(subject, ids);
  }

  private static List<Unit> listed(Subject subject, Data ids) {
    if (ids.kind() != Data.Kind.LIST) {
      return List.of();
    }
    Board board = Board.of(subject.state());
    return ids.asList().stream().flatMap(id -> board.find(text(id)).stream()).toList();
  }

  private static @Nullable SeaArea sea(Subject subject) {
    Catalogue<SeaArea> seas = map(subject.state()).seaAreas();
    return Stream.of("sea", "seaArea", "area", "choice")
        .flatMap(key -> seas.find(text(subject, key)).stream())
        .findFirst()
        .orElse(null);
  }

  private static String text(Subject subject, String key) {
    return text(subject.get(key));
  }

  private static String text(Data value) {
    return value.kind() == Data.Kind.LIST || value.kind() == Data.Kind.MAP ? "" : value.asText("");
  }
}
