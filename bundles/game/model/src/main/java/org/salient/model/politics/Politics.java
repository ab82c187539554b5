package org.salient.model.politics;

import java.util.Optional;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Steps;

/**
 * The names by which other modules hook into politics. Each decision has the detail {@code power}.
 * Each headline has an {@code actor}, which is a power, and a {@code target}.
 */
public final class Politics {
  /** The leaf in which the phasing powers make their {@link #DECLARE declarations}. */
  public static final String DECLARE_STEP = Steps.DECLARE_WAR + "/declarations";

  /** The leaf in which the parties to pacts draw chits. */
  public static final String PACT_STEP = Steps.DIPLOMACY + "/pacts";

  /** The leaf in which the USA draws the turn's entry chits. */
  public static final String ENTRY_STEP = Steps.DIPLOMACY + "/us-entry";

  /** The leaf in which countries fall. */
  public static final String CONQUEST_STEP = Steps.PEACE + "/conquest";

  /** The leaf in which conquered countries are restored. */
  public static final String LIBERATION_STEP = Steps.PEACE + "/liberation";

  /**
   * Decision (pick one): one {@link Act}, {@link #REST} or "done". An act's option has the id
   * "KIND:TARGET" and the details {@code act} and {@code target}.
   */
  public static final String DECLARE = "declaration";

  /** The answer to {@link #DECLARE} that means "done" for the rest of the turn. */
  public static final String REST = "rest";

  /**
   * Decision (yes or no): whether to take an attacked {@code country} under command. It has the
   * {@code attacker}, and {@code war} if yes means a new war.
   */
  public static final String PROTECT = "protect-minor";

  /** Decision (assign): a unit of a {@code country} that has joined the war, and its hex. */
  public static final String SET_UP_MINOR = "minor-set-up";

  /** Decision (yes or no): whether to allow a {@code claimant} its {@code claim}. */
  public static final String ALLOW_CLAIM = "allow-claim";

  /** Decision (yes or no): whether to accept a {@code partner}'s offer of a pact or of peace. */
  public static final String TREATY = "treaty";

  /** Decision (pick one): {@link #OFFENCE} or {@link #DEFENCE}, against a {@code partner}. */
  public static final String PACT_CHITS = "pact-chits";

  /** Decision (pick one): the entry pool for a new chit. */
  public static final String ENTRY_POOL = "us-entry-pool";

  /** Decision (pick one): an entry option, or "done". Each has a {@code level}. */
  public static final String ENTRY_OPTION = "us-entry-option";

  /** Decision (yes or no): whether to install a Vichy government. */
  public static final String INSTALL_VICHY = "install-vichy";

  /** Decision (yes or no): whether to restore a {@code country}. */
  public static final String LIBERATE = "liberate";

  /** Decision (yes or no): whether to give up a lost war. */
  public static final String SURRENDER = "surrender";

  public static final String YES = "yes";
  public static final String NO = "no";
  public static final String OFFENCE = "offence";
  public static final String DEFENCE = "defence";

  /** Headline: war on a power or a minor country. Also the {@link Act} that declares it. */
  public static final String WAR = "war";

  /** Headline: a minor country joins a power. Also the {@link Act} that asks it to. */
  public static final String ALIGNMENT = "alignment";

  /** Headline: a claim is met. Also the {@link Act} that makes it. */
  public static final String CLAIM = "claim";

  /** Headline: two powers sign a neutrality pact. Also the {@link Act} that offers one. */
  public static final String PACT = "pact";

  /** Headline: two powers end their war. Also the {@link Act} that offers to. */
  public static final String PEACE = "peace";

  /** Headline: a country or a power falls; for a power, {@code complete} says if it is out. */
  public static final String CONQUEST = "conquest";

  /** Headline: a Vichy government is installed. */
  public static final String VICHY = "vichy";

  /** Headline: Vichy's own land is occupied. Also the {@link Act} that does so. */
  public static final String VICHY_COLLAPSE = "vichy-collapse";

  /** Headline: a conquered country is restored. */
  public static final String LIBERATION = "liberation";

  /** Event: an entry {@code pool} gains or loses {@code chits}, whose values it does not tell. */
  public static final String ENTRY_CHANGED = "us-entry";

  /** Event: the USA takes an entry {@code option}. */
  public static final String OPTION_TAKEN = "us-entry-option";

  /** Where the units of fallen countries wait for their liberation. */
  public static final Location CONQUERED_POOL = Location.pool("conquered");

  /** Why a power may not do something now. The base is what the political rules say. */
  public static final Query<Act, Optional<String>> OBJECTION = Query.of("politics.objection");

  /** The report for clients. The base is described at {@link WorldAffairs#of}. */
  public static final Query<Board, Data> REPORT = Query.of("politics.report");

  /**
   * Something that a power may declare.
   *
   * @param kind {@link #WAR}, {@link #ALIGNMENT}, {@link #CLAIM}, {@link #PACT}, {@link #PEACE} or
   *     {@link #VICHY_COLLAPSE}
   * @param target the id of a power, a country or a claim
   */
  public record Act(Power power, String kind, String target) {
    /** The id of its option in {@link #DECLARE}. */
    public String id() {
      return kind + ":" + target;
    }
  }

  private Politics() {}

  /** Whether the scenario has politics. Without them, wars and borders stay as it sets them. */
  public static boolean isOn(State state) {
    return !state.scenario().get("modules").get("politics").isNull();
  }
}
