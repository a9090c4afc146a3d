package cabinet.engine.recording;

import cabinet.api.Text;

/** Whether a run may enter the score tables, and if not, why. */
public enum Ranking {
  RANKED,
  SEEDED,
  CHEATED,
  REWOUND,
  TAKEN_OVER,
  GUEST,
  FOR_FUN,
  /** A copy of it has been played on, which showed what was to come. */
  FORKED,
  /** It was not the player's first try at a daily table. */
  RETRIED,
  RULES_CHANGED,
  NO_SCORE,
  /** A page began it with no host, or played it on where the host could not follow. */
  OFFLINE,
  /** It was saved anew from memory, without the play that led there. */
  RECOVERED;

  /** How an unranked run is marked in lists. */
  public String word() {
    return Text.lower(name()).replace('_', ' ');
  }

  /** This reason, or the given one if there has been none so far. */
  public Ranking or(Ranking reason) {
    return this == RANKED ? reason : this;
  }
}
