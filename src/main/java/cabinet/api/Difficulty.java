package cabinet.api;

/** The three levels that arcade games offer. */
public enum Difficulty {
  EASY,
  NORMAL,
  HARD;

  public static final Option.Choice OPTION =
      Option.among("difficulty", "How hard the game is", NORMAL);

  public static Difficulty of(Setup setup) {
    return setup.choice(OPTION, Difficulty.class);
  }

  /** Whichever of three values belongs to this level. */
  public int pick(int easy, int normal, int hard) {
    return switch (this) {
      case EASY -> easy;
      case NORMAL -> normal;
      case HARD -> hard;
    };
  }
}
