package cabinet.api;

/**
 * A picture placed on a canvas, by its top left corner, in pixels from that of the canvas.
 *
 * @param zoom how many pixels wide and high each of the picture's own is
 * @param isMirrored whether its left and right have changed places
 */
public record Sprite(Sheet sheet, int picture, int x, int y, int zoom, boolean isMirrored) {
  /** The pixels across a cell. A canvas of 80 x 30 cells has 800 x 600. */
  public static final int CELL_WIDTH = 10;

  public static final int CELL_HEIGHT = 20;

  public int width() {
    return zoom * sheet.width();
  }

  public int height() {
    return zoom * sheet.height();
  }

  public Sprite zoomed(int times) {
    return new Sprite(sheet, picture, x, y, times, isMirrored);
  }

  public Sprite mirrored(boolean wanted) {
    return new Sprite(sheet, picture, x, y, zoom, wanted);
  }

  public Sprite moved(int right, int down) {
    return right == 0 && down == 0
        ? this
        : new Sprite(sheet, picture, x + right, y + down, zoom, isMirrored);
  }
}
