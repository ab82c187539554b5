package org.salient.kernel.internal.journal;

/** A journal entry that cannot be what was written. */
public final class DamagedJournal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int index;

  public DamagedJournal(int index, String cause) {
    super("Journal entry " + index + " " + cause);
    this.index = index;
  }

  public int index() {
    return index;
  }
}
