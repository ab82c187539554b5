package org.salient.model.economy;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.api.decision.Answer;

/**
 * What a player has fixed for a resource. A default lasts from turn to turn, and an override
 * outranks it until the turn's production. Immutable.
 *
 * <p>As an answer to {@link Economy#PLAN}, its target is {@code SCOPE:ACTION} or {@code
 * SCOPE:ACTION:WHERE}, and it goes via the sea areas of its route: {@code override:use:Liverpool},
 * {@code default:save}, {@code default:trade:ussr}, {@code override:clear}.
 */
public final class Pin {
  public static final String DEFAULT = "default";
  public static final String OVERRIDE = "override";

  /** Action: feed a factory, in a given hex or anywhere. */
  public static final String USE = "use";

  /** Action: save this oil, in a given hex or anywhere. */
  public static final String SAVE = "save";

  /** Action: fulfil the trade with a given power. */
  public static final String TRADE = "trade";

  /** Action: leave it to the router. As an override, it sets the default aside. */
  public static final String AUTO = "auto";

  /** Action: remove the pin of this scope. */
  public static final String CLEAR = "clear";

  private final String scope;
  private final String action;
  private final String where;
  private final List<String> route;

  private Pin(String scope, String action, String where, List<String> route) {
    this.scope = scope;
    this.action = action;
    this.where = where;
    this.route = List.copyOf(route);
  }

  /** A pin with no destination or route. */
  public static Pin of(String scope, String action) {
    return new Pin(scope, action, "", List.of());
  }

  /**
   * The pin that an answer sets.
   *
   * @throws BadInputException if its scope or action is unknown
   */
  public static Pin in(Answer answer) {
    String[] parts = answer.target().split(":", 3);
    List<String> actions = List.of(USE, SAVE, TRADE, AUTO, CLEAR);
    return new Pin(
        Names.resolve("scope", parts[0], List.of(DEFAULT, OVERRIDE)),
        Names.resolve("action", parts.length > 1 ? parts[1] : "", actions),
        parts.length > 2 ? parts[2] : "",
        answer.via());
  }

  /** The pin that {@link #data} wrote. */
  public static Pin read(String scope, Data data) {
    return new Pin(
        scope,
        data.get("action").asText(),
        data.get("where").asText(""),
        data.get("route").asTexts());
  }

  /** This pin with a destination (a hex or place), or for a trade the id of the partner. */
  public Pin to(String newWhere) {
    return new Pin(scope, action, newWhere, route);
  }

  /** This pin by way of these sea areas, in order. Ports and railways are found for it. */
  public Pin via(List<String> seaAreas) {
    return new Pin(scope, action, where, seaAreas);
  }

  public String scope() {
    return scope;
  }

  public String action() {
    return action;
  }

  /** The destination or partner, or empty text. */
  public String where() {
    return where;
  }

  /** The ids of the sea areas, or none if the router may choose. */
  public List<String> route() {
    return route;
  }

  /** The id of the target that stands for it in the decision. */
  public String target() {
    return scope + ":" + action + (where.isEmpty() ? "" : ":" + where);
  }

  /** The answer that sets it on these resources. */
  public Answer answer(List<String> resources) {
    return Answer.assign(resources, target()).via(route);
  }

  /** Its {@code action}, {@code route} and any {@code where}. A plan adds a {@code text}. */
  public Data data() {
    return Data.map("action", action, "where", where.isEmpty() ? null : where, "route", route);
  }
}
