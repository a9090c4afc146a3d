package cabinet.frontend.browser;

import cabinet.api.Sprite;
import cabinet.render.Cells;
import cabinet.render.Frame;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int32Array;

/** A frame as a plain object for a page's painter. */
final class PageFrames {
  private PageFrames() {}

  /** {@code cells} has three numbers for each, in reading order: its glyph, mark and pen. */
  static JSObject of(Frame frame) {
    long[] packed = frame.cells();
    Int32Array cells = new Int32Array(3 * packed.length);
    for (int i = 0; i < packed.length; i++) {
      cells.set(3 * i, Cells.glyph(packed[i]));
      cells.set(3 * i + 1, Cells.mark(packed[i]));
      cells.set(3 * i + 2, Cells.pen(packed[i]));
    }
    JSArray<JSObject> sprites = new JSArray<>();
    for (Sprite sprite : frame.sprites()) {
      sprites.push(
          spriteOf(
              sprite.sheet().name(),
              sprite.sheet().width(),
              sprite.sheet().height(),
              sprite.picture(),
              sprite.x(),
              sprite.y(),
              sprite.zoom(),
              sprite.isMirrored()));
    }
    return frameOf(frame.size().rows(), frame.size().columns(), cells, sprites);
  }

  @JSBody(
      params = {"rows", "columns", "cells", "sprites"},
      script = "return {rows: rows, columns: columns, cells: cells, sprites: sprites};")
  private static native JSObject frameOf(
      int rows, int columns, Int32Array cells, JSArray<JSObject> sprites);

  @JSBody(
      params = {"sheet", "width", "height", "picture", "x", "y", "zoom", "mirrored"},
      script =
          "return {sheet: sheet, width: width, height: height, picture: picture,"
              + " x: x, y: y, zoom: zoom, mirrored: mirrored};")
  private static native JSObject spriteOf(
      String sheet, int width, int height, int picture, int x, int y, int zoom, boolean mirrored);
}
