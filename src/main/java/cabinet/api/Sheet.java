package cabinet.api;

/**
 * An XPM file of pictures that all have one size, numbered from 0 in reading order. This is only
 * its label: the screen that shows a picture reads the file.
 *
 * @param name a game's package and the file in it: {@code wombat/dingo} for {@code dingo.xpm}
 */
public record Sheet(String name, int width, int height) {
  /** A picture whose last sprite is from a sheet called {@code pointers} draws the mouse itself. */
  public boolean isPointers() {
    return name.endsWith("/pointers");
  }

  /** One of this sheet's pictures at its own size, with its top left corner at the given pixel. */
  public Sprite at(int picture, int x, int y) {
    return new Sprite(this, picture, x, y, 1, false);
  }
}
