package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.map.Country;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Politics;

/** What clients are shown of politics. It is all read from the viewer's own view. */
final class Reports {
  private Reports() {}

  static void register(Registrar registrar) {
    registrar.contribute(
        Politics.REPORT,
        (state, board, tally) -> {
          if (Politics.isOn(state)) {
            tally.set(report(state, tally.value()), "Politics");
          }
        });
    Display.FIGURES.add(
        registrar, (state, it) -> Politics.isOn(state) ? figures(state, it) : List.of());
    Display.HEX_NOTES.add(
        registrar, (state, it) -> Politics.isOn(state) ? notes(state, it) : List.of());
    Display.UNIT_NOTES.add(
        registrar,
        (state, unit) ->
            unit.faction().isEmpty()
                ? List.of()
                : List.of(
                    Note.of("Faction", unit.faction())
                        .hint("It stacks and attacks only with units of its own faction.")));
  }

  private static Data report(State state, Data base) {
    WorldMap map = Board.of(state).map();
    List<Data> countries =
        base.get("countries").asList().stream()
            .map(
                row ->
                    Vichy.governs(state, map.countries().named(row.get("id")))
                        ? row.with("status", Politics.VICHY)
                        : row)
            .toList();
    Entry entry = new Entry(state);
    return base.with("countries", countries)
        .with("pacts", pacts(state))
        .with("claims", claims(state))
        .with("usEntry", entry.isOpen() ? entry(state, entry) : null);
  }

  private static List<Data> pacts(State state) {
    List<Data> pacts = new ArrayList<>();
    Powers powers = Powers.of(state);
    for (Power one : powers.inPlay(powers.sides().get(0))) {
      for (Power other : Pacts.partners(state, one)) {
        String text =
            Pacts.isBreakable(state, one, other)
                ? "It is broken by a garrison and offensive chits that reach what is needed."
                : "It cannot be broken this year.";
        pacts.add(
            Data.map("signed", Pacts.signed(state, one, other), "text", text)
                .with("parties", List.of(party(state, one, other), party(state, other, one))));
      }
    }
    return pacts;
  }

  private static Data party(State state, Power power, Power partner) {
    Data party =
        Data.map("power", power.id(), "garrison", (int) Pacts.garrison(state, power, partner));
    for (String use : List.of(Politics.OFFENCE, Politics.DEFENCE)) {
      party = party.with(use, Pacts.pile(state, power, partner, use).report(state));
    }
    return Pacts.isBreakable(state, power, partner)
        ? party.with("needed", Math.round(Pacts.probablyNeeded(state, power, partner)))
        : party;
  }

  private static List<Data> claims(State state) {
    List<Data> claims = new ArrayList<>();
    for (Map.Entry<String, Data> claim : Rules.of(state, "claims").asMap().entrySet()) {
      Data row = claim.getValue();
      Power power = Rules.power(state, row.get("by"));
      if (Downfall.isActive(state, power)) {
        claims.add(
            Data.map("id", claim.getKey(), "name", row.get("name").asText(), "power", power.id())
                .with("text", row.get("hint").asText(""))
                .with("status", Claims.status(state, claim.getKey())));
      }
    }
    return claims;
  }

  private static Data entry(State state, Entry entry) {
    List<Data> pools = new ArrayList<>();
    for (String id : entry.openPools()) {
      Data pool =
          Data.map("id", id, "name", entry.name(id))
              .with("against", entry.against(id).stream().map(Power::id).toList())
              .with(Entry.ENTRY, entry.pile(id, Entry.ENTRY).report(state))
              .with(Entry.TENSION, entry.pile(id, Entry.TENSION).report(state));
      pools.add(
          entry.isHidden()
              ? pool
              : pool.with("entryLevel", entry.level(id, Entry.ENTRY))
                  .with("tensionLevel", entry.level(id, Entry.TENSION))
                  .with("warChance", entry.warChance(id)));
    }
    List<Data> options = new ArrayList<>();
    entry
        .options()
        .forEach(
            (id, row) ->
                options.add(
                    Data.map("id", id, "name", row.get("name"), "text", row.get("text"))
                        .with("level", row.get("level").asInt())
                        .with(Entry.TENSION, row.get(Entry.TENSION).asInt(0))
                        .with("pool", row.has("pool") ? row.get("pool") : null)
                        .with("taken", entry.isInForce(id))));
    return Data.map("power", entry.power().id(), "pools", pools, "options", options);
  }

  private static List<Note> figures(State state, Power power) {
    List<String> enemies = Powers.of(state).enemies(power).stream().map(Power::name).toList();
    if (Downfall.isOut(state, power)) {
      return List.of(Note.of("Status", "Conquered").hint("An ally can liberate it.").warning());
    }
    return List.of(
        enemies.isEmpty()
            ? Note.of("Status", "Neutral")
                .hint("A neutral takes combined actions only, and keeps to its own land and ports.")
            : Note.of("At war with", String.join(", ", enemies)));
  }

  private static List<Note> notes(State state, int hex) {
    Optional<Country> found = Board.of(state).map().country(hex);
    if (Vichy.zone(state).filter(zone -> zone.contains(hex)).isPresent()) {
      return List.of(Note.of("Government", "Vichy").hint("Neutral ground."));
    } else if (found.isEmpty() || !Minors.isIndependent(state, found.get())) {
      return List.of();
    }
    Country country = found.get();
    List<Note> notes = new ArrayList<>();
    notes.add(
        Note.of(
                Vichy.governs(state, country) ? "Vichy army" : "Neutral army",
                String.valueOf(Minors.army(state, country)))
            .hint("The strength that " + country.name() + " sets up if it joins the war."));
    Data row = Rules.of(state, country);
    List<String> suitors = Rules.powers(state, row.get("joins")).stream().map(Power::name).toList();
    if (!suitors.isEmpty()) {
      notes.add(Note.of("May join", String.join(" or ", suitors)).hint(row.get("hint").asText("")));
    }
    return notes;
  }
}
