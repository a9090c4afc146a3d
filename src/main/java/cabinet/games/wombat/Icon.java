package cabinet.games.wombat;

import cabinet.api.Sheet;
import cabinet.api.Sprite;

/** The small pictures, in the order of their sheet. */
enum Icon {
  POINTER(0),
  CLAW(1),
  IN_REACH(2),
  OUT_OF_REACH(3),
  ALARM(4),
  PUZZLEMENT(5),
  WATCHED(6),
  ARROW(7),
  /** Eight pictures, as its hand goes round. */
  CLOCK(8),
  /** Three pictures, as it clears. */
  DUST(16),
  /** Shut, half open and wide open. */
  EYE(19),
  /** Four colours, each in two turns. */
  CONFETTI(24);

  static final int CLOCK_FACES = 8;

  private static final Sheet SHEET = new Sheet("wombat/icons", 16, 16);

  private final int first;

  Icon(int first) {
    this.first = first;
  }

  Sprite at(int x, int y) {
    return at(0, x, y);
  }

  Sprite at(int phase, int x, int y) {
    return SHEET.at(first + phase, x, y).zoomed(Stage.ZOOM);
  }
}
