package cabinet.render.ansi;

/** What a terminal is told on the way in and on the way out. One that lacks a mode ignores it. */
public final class Modes {
  /** Every movement of the mouse, reported in the form that has no limit on columns. */
  public static final String POINTER_ON = "\033[?1003h\033[?1006h";

  static final String POINTER_OFF = "\033[?1003l\033[?1006l";

  /** What frames need: no cursor, and no wrapping at the last column. */
  public static final String BEGIN_PICTURE = "\033[?25l\033[?7l";

  public static final String END_PICTURE = "\033[0m\033[?7h\033[?25h";

  /**
   * That, on the alternate screen, with marked pastes and all of kitty's keyboard protocol: a key
   * that types a letter is told with its place on the keyboard only if every key is reported.
   */
  public static final String ENTER = "\033[?1049h" + BEGIN_PICTURE + "\033[?2004h\033[>31u";

  /**
   * Ends the reports of keys and mouse, and asks what the terminal is, which any terminal answers.
   * Reports may still be on their way. Read up to the answer, or they are typed into the shell.
   */
  public static final String END_REPORTS = "\033[<u" + POINTER_OFF + "\033[?2004l\033[c";

  /** What follows {@link #END_REPORTS}. */
  public static final String LEAVE = END_PICTURE + "\033[?1049l";

  private Modes() {}
}
