package cabinet.api;

import java.util.List;

/**
 * What the console knows about a game without playing it.
 *
 * @param id the name on the command line and in saves; it never changes
 * @param controls lines for the help, after those that are made from {@link Game#actions}
 * @param format goes up, with a {@link Game#migrate migration}, when the fields of the state or of
 *     a command change
 * @param rules goes up when the same seed and commands would no longer give the same game
 */
public record Description(
    String id,
    String title,
    String blurb,
    List<Control> controls,
    List<Option> options,
    Pace pace,
    int format,
    int rules) {

  /** One line of a game's help: {@code ("Space", "fire")}. */
  public record Control(String keys, String action) {}
}
