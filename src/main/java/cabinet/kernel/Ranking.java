package cabinet.kernel;

import cabinet.api.Text;

/** Whether a run may enter the score tables, and if not, why. */
public enum Ranking {
  RANKED,
  SEEDED,
  CHEATED,
  REWOUND,
  TAKEN_OVER,
  GUEST,
  FOR_FUN;

  /** How an unranked run is marked in lists. */
  public String word() {
    return Text.lower(name()).replace('_', ' ');
  }
}
