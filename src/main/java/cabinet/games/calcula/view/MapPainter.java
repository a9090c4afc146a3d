package cabinet.games.calcula.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.text.CalculaText;
import cabinet.games.calcula.world.Land;
import cabinet.games.calcula.world.Region;
import cabinet.games.calcula.world.Sight;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a region two columns to a cell, with a key to its glyphs beside it. */
final class MapPainter {
  private static final int FRAME_WIDTH = 2 * Land.SIZE.columns() + 2;

  private MapPainter() {}

  static void draw(Canvas canvas, CalculaState state, RegionPalette palette) {
    Land land = state.land;
    Canvas frame = canvas.area(0, 0, new Size(canvas.rows(), FRAME_WIDTH));
    frame.border(Style.of(palette.accent()));
    String title =
        CalculaText.of(
            "status.region",
            land.region.title().text(),
            land.region.number(),
            Region.values().length);
    frame.centred(0, " " + title + " ", Style.of(palette.accent()).bold());
    Canvas map = frame.area(1, 1, new Size(Land.SIZE.rows(), FRAME_WIDTH - 2));
    Land.SIZE.cells().forEach(cell -> drawGround(map, land, cell, palette));
    for (Sight sight : land.sights) {
      map.text(
          sight.at().row(),
          2 * sight.at().column(),
          land.glyphOf(sight) + " ",
          styleOf(land, sight));
    }
    map.text(land.hero.row(), 2 * land.hero.column(), Land.HERO + " ", palette.hero());
    drawKey(
        canvas.area(
            0, FRAME_WIDTH + 1, new Size(canvas.rows(), canvas.columns() - FRAME_WIDTH - 1)),
        state,
        palette);
  }

  private static void drawGround(Canvas map, Land land, Cell cell, RegionPalette palette) {
    char ground = land.groundAt(cell);
    if (ground == Land.FLOOR) {
      Colour floor = palette.floor().get((cell.row() + cell.column()) % 2);
      map.text(cell.row(), 2 * cell.column(), ground + " ", Style.of(palette.speck()).on(floor));
      return;
    }
    RegionPalette.Tile tile = palette.scenery().get(land.region.scenery().indexOf(ground));
    String glyphs = map.hasColour() && map.hasUnicode() ? tile.glyphs() : ground + " ";
    map.text(cell.row(), 2 * cell.column(), glyphs, tile.style());
  }

  private static void drawKey(Canvas key, CalculaState state, RegionPalette palette) {
    Land land = state.land;
    key.text(
        1,
        key.text(1, 0, Land.HERO + " ", palette.hero()) + 1,
        key.cut(state.pupil.name(), key.columns() - 3),
        Style.PLAIN);
    Map<Character, List<Sight>> byGlyph = new LinkedHashMap<>();
    land.sights.forEach(
        sight -> byGlyph.computeIfAbsent(land.glyphOf(sight), _ -> new ArrayList<>()).add(sight));
    int row = 2;
    for (List<Sight> alike : byGlyph.values()) {
      Sight sight = alike.getFirst();
      int column = key.text(row, 0, land.glyphOf(sight) + " ", styleOf(land, sight));
      key.text(
          row++,
          column + 1,
          land.titleOf(sight).text() + (alike.size() > 1 ? " ×" + alike.size() : ""),
          Style.PLAIN);
    }
    row = key.rows() - 3;
    for (String effect : Narrator.effects(state.hero)) {
      key.text(row++, 0, effect, Style.of(Colour.CYAN));
    }
  }

  private static Style styleOf(Land land, Sight sight) {
    return tile(
        switch (sight.kind()) {
          case FOE ->
              land.foeAt(sight.at()).creature == land.region.boss() ? Colour.VIOLET : Colour.RED;
          case SHOP -> Colour.CYAN;
          case CHEST -> Colour.ORANGE;
          case SIGN -> Colour.GREY;
          case GATE -> Colour.LIME;
        });
  }

  /** Inverse video, so that it stands out from the floor without colour too. */
  private static Style tile(Colour colour) {
    return Style.of(colour).on(Colour.BLACK).bold().inverse();
  }
}
