package cabinet.api;

/**
 * How a game stands.
 *
 * @param remark a sentence for the result screen that says how it ended
 * @param fair false once the player has used a cheat, which keeps the run off the score tables
 */
public record Status(Outcome outcome, long score, String remark, boolean fair) {
  public static Status playing(long score) {
    return new Status(Outcome.PLAYING, score, "", true);
  }

  public static Status won(long score, String remark) {
    return new Status(Outcome.WON, score, remark, true);
  }

  public static Status lost(long score, String remark) {
    return new Status(Outcome.LOST, score, remark, true);
  }

  public Status cheated() {
    return new Status(outcome, score, remark, false);
  }

  public boolean isOver() {
    return outcome != Outcome.PLAYING;
  }
}
