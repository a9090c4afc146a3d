package cabinet.frame;

/** What a screen is able to show. */
public record Look(Colours colours, boolean unicode) {
  public static final Look FULL = new Look(Colours.FULL, true);

  /** Text with no colour, as a headless run prints it. */
  public static final Look PLAIN = new Look(Colours.NONE, true);

  /** How many colours there are to paint with. */
  public enum Colours {
    NONE,
    SIXTEEN,
    FULL
  }
}
