package cabinet.games.wording;

/** One game in play, in types that two class loaders share. */
public interface GameRunner {
  /** Makes up one tick's input, and gives the commands that it led to, as they are stored. */
  byte[] play();

  /** Plays one tick from another's commands, as a replay does. */
  void follow(byte[] commands);

  boolean isOver();

  String hash();

  /** The state as plain maps and lists. */
  Object state();

  /** The screen, colours and all. */
  String picture();
}
