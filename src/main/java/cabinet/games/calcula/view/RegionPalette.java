package cabinet.games.calcula.view;

import cabinet.api.Colour;
import cabinet.api.Style;
import cabinet.games.calcula.world.Region;
import java.util.List;

/**
 * A region's own look.
 *
 * @param floor the two colours of the map's chequered floor
 * @param scenery how each kind of scenery is drawn, in the order of the region's glyphs
 */
record RegionPalette(
    Colour accent,
    Colour sky,
    Colour ground,
    List<Colour> floor,
    Colour speck,
    List<Tile> scenery) {
  /** Two columns of the map. */
  record Tile(String glyphs, Style style) {
    private Tile(String glyphs, int ink, int paper) {
      this(glyphs, Style.of(new Colour(ink)).on(new Colour(paper)).bold());
    }
  }

  /** The hero's tile, which must stand out from sand and snow as well as from grass and stone. */
  Style hero() {
    boolean pale = (floor.getFirst().rgb() >> 16) > 0x80;
    return Style.of(pale ? new Colour(21) : Colour.YELLOW)
        .on(pale ? Colour.WHITE : Colour.BLACK)
        .bold()
        .inverse();
  }

  static RegionPalette of(Region region) {
    return switch (region) {
      case MEADOW -> of(119, 117, 71, 28, 28, 71, new Tile("♣♣", 40, 234), new Tile("≈≈", 123, 32));
      case COVE ->
          of(222, 80, 222, 222, 222, 137, new Tile("≈≈", 195, 31), new Tile("()", 252, 95));
      case MOUNTAIN ->
          of(159, 67, 255, 255, 255, 110, new Tile("/\\", 231, 67), new Tile("♠♠", 23, 152));
      case CASTLE ->
          of(177, 53, 239, 236, 237, 243, new Tile("[]", 140, 54), new Tile("≈≈", 220, 160));
    };
  }

  private static RegionPalette of(
      int accent, int sky, int ground, int floor, int otherFloor, int speck, Tile... scenery) {
    return new RegionPalette(
        new Colour(accent),
        new Colour(sky),
        new Colour(ground),
        List.of(new Colour(floor), new Colour(otherFloor)),
        new Colour(speck),
        List.of(scenery));
  }
}
