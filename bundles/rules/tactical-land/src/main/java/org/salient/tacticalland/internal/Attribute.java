package org.salient.tacticalland.internal;

/** What a regiment's men are like, each from 0 to 100. An ordinary human has 30. */
enum Attribute {
  MOVEMENT("m"),
  WEAPON_SKILL("ws"),
  RANGED_SKILL("bs"),
  POWER("s"),
  TOUGHNESS("t"),
  WOUNDS("w"),
  INITIATIVE("i"),
  ATTACKS("a"),
  FEARSOMENESS("fear"),
  TACTICS("tac"),
  STEADFASTNESS("stead"),
  FEROCIOUSNESS("fer"),
  STUPIDITY("stu"),
  LEADERSHIP("ld");

  static final int HUMAN = 30;

  /** As tabletop games abbreviate it. */
  final String shortKey;

  final String key = Keys.of(this);

  Attribute(String shortKey) {
    this.shortKey = shortKey;
  }
}
