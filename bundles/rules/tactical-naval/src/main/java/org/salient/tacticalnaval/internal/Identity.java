package org.salient.tacticalnaval.internal;

/** What a platform takes a contact for, as a doctrine's ID names it. */
enum Identity {
  UPD,
  UEV,
  UAF,
  UAE,
  HOSTILE,
  FRIEND;

  boolean isCertain() {
    return this == HOSTILE || this == FRIEND;
  }
}
