package cabinet.kit;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Size;

/** The screen between the status line and the hints, where arcade games are played. */
public final class Field {
  public static final Size SIZE = new Size(22, 80);

  /** The same in square dots, two to a cell. */
  public static final int WIDTH = SIZE.columns();

  public static final int HEIGHT = 2 * SIZE.rows();

  private Field() {}

  public static Canvas of(Canvas screen) {
    return screen.area(1, 0, SIZE);
  }

  /** Whether dots can carry the picture. Where they cannot, glyphs must. */
  public static boolean showsDots(Canvas canvas) {
    return canvas.hasColour() && canvas.hasUnicode();
  }

  public static Hud.Item lives(int left) {
    return Hud.item("Lives", left == 0 ? "-" : "♥".repeat(left));
  }
}
