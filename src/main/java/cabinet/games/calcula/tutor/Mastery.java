package cabinet.games.calcula.tutor;

import cabinet.api.Text;

/** How far a pupil has come with one skill. */
public enum Mastery {
  NOT_STARTED,
  BAND_1,
  BAND_2,
  BAND_3,
  /** The top band was climbed, and the skill now comes back for reviews. */
  CLEARED,
  /** The latest review was right, on a later day than the skill was cleared. */
  MASTERED;

  public boolean isCleared() {
    return this == CLEARED || this == MASTERED;
  }

  public String word() {
    return Text.lower(name()).replace('_', ' ');
  }
}
