package cabinet.games.wombat.view;

import cabinet.api.Sheet;
import cabinet.api.Sprite;

/** The small pictures, in the order of their sheet. */
enum Icon {
  IN_REACH(0),
  OUT_OF_REACH(1),
  ALARM(2),
  PUZZLEMENT(3),
  WATCHED(4),
  ARROW(5),
  /** Eight pictures, as its hand goes round. */
  CLOCK(6),
  /** Three pictures, as it clears. */
  DUST(14),
  /** Shut, half open and wide open. */
  EYE(17),
  /** Four colours, each in two turns. */
  CONFETTI(20);

  static final int CLOCK_FACES = 8;

  private static final Sheet SHEET = new Sheet("wombat/icons", 16, 16);
  private static final Sheet POINTERS = new Sheet("wombat/pointers", 16, 16);

  private final int first;

  Icon(int first) {
    this.first = first;
  }

  /** The mouse, with its tip at the given pixel: an arrow, or a paw over something to smash. */
  static Sprite pointer(boolean armed, int x, int y) {
    return POINTERS.at(armed ? 1 : 0, x, y).zoomed(SpriteBatch.ZOOM);
  }

  Sprite at(int x, int y) {
    return at(0, x, y);
  }

  Sprite at(int phase, int x, int y) {
    return SHEET.at(first + phase, x, y).zoomed(SpriteBatch.ZOOM);
  }
}
