package cabinet.terminal;

/** What a terminal is told on the way in and on the way out. One that lacks a mode ignores it. */
public final class Modes {
  /** Every movement of the mouse, reported in the form that has no limit on columns. */
  public static final String POINTER_ON = "\033[?1003h\033[?1006h";

  static final String POINTER_OFF = "\033[?1003l\033[?1006l";

  /** What frames need: no cursor, and no wrapping at the last column. */
  public static final String BEGIN_PICTURE = "\033[?25l\033[?7l";

  public static final String END_PICTURE = "\033[0m\033[?7h\033[?25h";

  /** That, on the alternate screen, with marked pastes and kitty's key releases. */
  public static final String ENTER = "\033[?1049h" + BEGIN_PICTURE + "\033[?2004h\033[>3u";

  public static final String LEAVE =
      "\033[<u" + POINTER_OFF + "\033[?2004l" + END_PICTURE + "\033[?1049l";

  private Modes() {}
}
