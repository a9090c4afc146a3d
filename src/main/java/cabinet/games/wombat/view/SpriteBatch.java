package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Input;
import cabinet.api.Sheet;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.games.wombat.Spot;
import java.util.ArrayList;
import java.util.List;

/** An 800 x 600 picture that is being put together from sprites, back to front. */
final class SpriteBatch {
  static final int WIDTH = 800;
  static final int HEIGHT = 600;
  static final Size SIZE = new Size(HEIGHT / Sprite.CELL_HEIGHT, WIDTH / Sprite.CELL_WIDTH);

  /** The art is drawn at half the screen's resolution. */
  static final int ZOOM = 2;

  /** The pixels across a tile. */
  static final int TILE = 32;

  /** Where the maze begins. Above and below it are the clock and the hints. */
  static final int MAZE_TOP = 60;

  private static final Sheet FONT = new Sheet("wombat/font", 7, 10);
  private static final Sheet PANEL = new Sheet("wombat/panel", 16, 16);
  private static final int LETTERS = 64;
  private static final int LETTER_WIDTH = 6;

  /** The font has the characters from the space to the underscore in each of these. */
  enum Ink {
    WHITE(0),
    GOLD(1),
    RED(2),
    GREY(3);

    private final int row;

    Ink(int row) {
      this.row = row;
    }
  }

  private final List<Sprite> sprites = new ArrayList<>();
  private final Size canvas;

  /** What a smaller canvas cuts off at each side, and at the top and the bottom. */
  private final int cropX;

  private final int cropY;

  SpriteBatch(Size canvas) {
    this.canvas = canvas;
    cropX = (WIDTH - canvas.columns() * Sprite.CELL_WIDTH) / 2;
    cropY = (HEIGHT - canvas.rows() * Sprite.CELL_HEIGHT) / 2;
  }

  /** A sprite with its middle at a point of the maze. */
  static Sprite onMaze(Sprite sprite, Spot spot) {
    return sprite.moved(
        spot.x() * TILE / Spot.TILE - sprite.width() / 2,
        MAZE_TOP + spot.y() * TILE / Spot.TILE - sprite.height() / 2);
  }

  static int widthOf(String text, int zoom) {
    return (text.length() * LETTER_WIDTH + 1) * zoom;
  }

  Size canvas() {
    return canvas;
  }

  List<Sprite> sprites() {
    return sprites;
  }

  int cropY() {
    return cropY;
  }

  int x(Input.Pointer pointer) {
    return (int) Math.floor(pointer.column() * Sprite.CELL_WIDTH) + cropX;
  }

  int y(Input.Pointer pointer) {
    return (int) Math.floor(pointer.row() * Sprite.CELL_HEIGHT) + cropY;
  }

  void add(Sprite sprite) {
    sprites.add(sprite.moved(-cropX, -cropY));
  }

  void add(Sprite sprite, Cell tile) {
    add(onMaze(sprite, Spot.middleOf(tile)));
  }

  /** Writes in capitals, and returns the pixel after the end. */
  int text(String text, int x, int y, int zoom, Ink ink) {
    for (int i = 0; i < text.length(); i++) {
      int letter = Character.toUpperCase(text.charAt(i)) - ' ';
      if (letter > 0) {
        add(FONT.at(ink.row * LETTERS + letter, x + i * LETTER_WIDTH * zoom, y).zoomed(zoom));
      }
    }
    return x + widthOf(text, zoom);
  }

  void centred(String text, int y, int zoom, Ink ink) {
    text(text, (WIDTH - widthOf(text, zoom)) / 2, y, zoom, ink);
  }

  /** A framed board, made of corners, edges and middles. The last of each row may overlap. */
  void panel(int x, int y, int width, int height) {
    int rows = Math.ceilDiv(height, TILE);
    int columns = Math.ceilDiv(width, TILE);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int piece = 3 * third(row, rows) + third(column, columns);
        add(
            PANEL
                .at(
                    piece,
                    x + Math.min(column * TILE, width - TILE),
                    y + Math.min(row * TILE, height - TILE))
                .zoomed(ZOOM));
      }
    }
  }

  void showOn(Canvas canvas) {
    canvas.sprites(sprites);
  }

  private static int third(int place, int count) {
    return place == 0 ? 0 : place == count - 1 ? 2 : 1;
  }
}
