package cabinet.api;

/**
 * How a game stands.
 *
 * @param remark a sentence for the result screen that says how it ended
 * @param merit whether the run may enter the score tables
 */
public record Status(Outcome outcome, long score, String remark, Merit merit) {
  /** Only a score that was earned is ranked. */
  public enum Merit {
    EARNED,
    CHEATED,
    FOR_FUN
  }

  public static Status playing(long score) {
    return new Status(Outcome.PLAYING, score, "", Merit.EARNED);
  }

  public static Status won(long score, String remark) {
    return new Status(Outcome.WON, score, remark, Merit.EARNED);
  }

  public static Status lost(long score, String remark) {
    return new Status(Outcome.LOST, score, remark, Merit.EARNED);
  }

  public Status cheated() {
    return new Status(outcome, score, remark, Merit.CHEATED);
  }

  /** For a toy, such as a drawing pad. It has no table, so a host shows it to nobody else. */
  public Status forFun() {
    return new Status(outcome, score, remark, Merit.FOR_FUN);
  }

  public boolean isOver() {
    return outcome != Outcome.PLAYING;
  }
}
