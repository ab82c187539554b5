package org.salient.ai;

/** A number that a behaviour plays by and a doctrine may set. Keep it in a constant. Immutable. */
public final class Dial {
  private final String id;
  private final double standard;
  private final String help;

  private Dial(String id, double standard, String help) {
    this.id = id;
    this.standard = standard;
    this.help = help;
  }

  /**
   * Defines a dial.
   *
   * @param id its key under {@code dials} in a doctrine
   * @param standard its value where a doctrine does not set it
   * @param help what it means, in a sentence for the manual
   */
  public static Dial of(String id, double standard, String help) {
    return new Dial(id, standard, help);
  }

  public String id() {
    return id;
  }

  public double standard() {
    return standard;
  }

  public String help() {
    return help;
  }

  @Override
  public String toString() {
    return id;
  }
}
