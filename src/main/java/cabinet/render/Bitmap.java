package cabinet.render;

import cabinet.api.Sheet;
import cabinet.api.Sprite;
import cabinet.api.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pixels of a sprite sheet, as {@code 0xAARRGGBB}. Each is either solid or 0, for clear. */
public final class Bitmap {
  /** The colour that stands for no colour. */
  private static final int TRANSPARENT = 0xfffffe;

  private static final Pattern NAME = Pattern.compile("[a-z0-9]+/[a-z0-9-]+");
  private static final Pattern STRING = Pattern.compile("\"([^\"]*)\"");
  private static final Pattern HEADER =
      Pattern.compile("\\s*" + "([1-9][0-9]{0,3})\\s+".repeat(3) + "([1-9])(?:\\s.*)?");
  private static final Pattern COLOUR = Pattern.compile("\\s+c\\s+#(\\p{XDigit}{6})");

  private final int width;
  private final int[] pixels;

  private Bitmap(int width, int[] pixels) {
    this.width = width;
    this.pixels = pixels;
  }

  /** The sheet of this {@link cabinet.api.Sheet#name name}, if there is one. Any name is safe. */
  public static Optional<Bitmap> named(String name) {
    String file = "/cabinet/games/" + name + ".xpm";
    return NAME.matcher(name).matches() && Bitmap.class.getResource(file) != null
        ? Optional.of(fromXpm(Text.resource(Bitmap.class, file)))
        : Optional.empty();
  }

  /** Reads XPM 3 whose colours are written as {@code #RRGGBB}. */
  public static Bitmap fromXpm(String text) {
    List<String> lines = STRING.matcher(text).results().map(found -> found.group(1)).toList();
    Matcher header = HEADER.matcher(lines.isEmpty() ? "" : lines.getFirst());
    if (!header.matches()) {
      throw new IllegalArgumentException(
          "an XPM begins with its width, height and colours, each 1 to 9999, and letters per pixel");
    }
    int width = Integer.parseInt(header.group(1));
    int height = Integer.parseInt(header.group(2));
    int colours = Integer.parseInt(header.group(3));
    int letters = Integer.parseInt(header.group(4));
    if (lines.stream().skip(1).limit(colours).filter(line -> line.length() > letters).count()
        < colours) {
      throw new IllegalArgumentException("the XPM does not define its " + colours + " colours");
    }

    Map<String, Integer> palette = new HashMap<>();
    for (String line : lines.subList(1, 1 + colours)) {
      palette.put(line.substring(0, letters), colourOf(line.substring(letters)));
    }
    List<String> rows = lines.subList(1 + colours, lines.size());
    if (rows.size() != height || rows.stream().anyMatch(row -> row.length() != width * letters)) {
      throw new IllegalArgumentException("the XPM's rows do not make " + width + " x " + height);
    }
    int[] pixels = new int[width * height];
    for (int i = 0; i < pixels.length; i++) {
      String key = rows.get(i / width).substring(i % width * letters, (i % width + 1) * letters);
      Integer colour = palette.get(key);
      if (colour == null) {
        throw new IllegalArgumentException("the XPM gives no colour for '" + key + "'");
      }
      pixels[i] = colour;
    }
    return new Bitmap(width, pixels);
  }

  public int width() {
    return width;
  }

  public int height() {
    return pixels.length / width;
  }

  public int pixel(int x, int y) {
    return pixels[y * width + x];
  }

  /** Whether the sprite's picture is one of those on this sheet. */
  public boolean holds(Sprite sprite) {
    Sheet sheet = sprite.sheet();
    return sprite.zoom() > 0
        && sheet.width() > 0
        && sheet.height() > 0
        && sprite.picture() >= 0
        && sprite.picture() < (width / sheet.width()) * (height() / sheet.height());
  }

  /** A pixel of a sprite from this sheet, counted from the sprite's corner as it is shown. */
  public int pixel(Sprite sprite, int x, int y) {
    Sheet sheet = sprite.sheet();
    int across = width / sheet.width();
    int column = (sprite.isMirrored() ? sprite.width() - 1 - x : x) / sprite.zoom();
    return pixel(
        sprite.picture() % across * sheet.width() + column,
        sprite.picture() / across * sheet.height() + y / sprite.zoom());
  }

  private static int colourOf(String definition) {
    Matcher colour = COLOUR.matcher(definition);
    if (!colour.find()) {
      throw new IllegalArgumentException("an XPM colour must be 'c #RRGGBB', not" + definition);
    }
    int rgb = Integer.parseInt(colour.group(1), 16);
    return rgb == TRANSPARENT ? 0 : 0xff000000 | rgb;
  }
}
