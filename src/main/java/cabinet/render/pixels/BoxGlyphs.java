package cabinet.render.pixels;

import cabinet.api.Direction;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Area;
import java.awt.geom.Path2D;

/** Box-drawing characters as lines that reach the edges of their cell, and so join up. */
final class BoxGlyphs {
  private static final int LIGHT = 1;
  private static final int HEAVY = 2;
  private static final int DOUBLE = 3;

  /** Each glyph, then the weights of its arms clockwise from the north. */
  private static final String ARMS =
      """
      ─0101 │1010 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111 ╵1000 ╶0100 ╷0010 ╴0001
      ━0202 ┃2020 ┏0220 ┓0022 ┗2200 ┛2002 ┣2220 ┫2022 ┳0222 ┻2202 ╋2222 ╹2000 ╺0200 ╻0020 ╸0002
      ═0303 ║3030 ╔0330 ╗0033 ╚3300 ╝3003 ╠3330 ╣3033 ╦0333 ╩3303 ╬3333
      ╞1310 ╡1013 ╟3130 ╢3031 ╤0313 ╧1303 ╥0131 ╨3101 ╪1313 ╫3131
      """;

  private BoxGlyphs() {}

  /** Paints the glyph in the current colour if it is such a line, and says whether it was. */
  static boolean paint(int glyph, Rectangle box, Graphics2D graphics) {
    if (glyph >= '╭' && glyph <= '╳') {
      paintSlanting(glyph, box, graphics);
      return true;
    }
    int entry = glyph < '─' ? -1 : ARMS.indexOf(glyph);
    if (entry < 0) {
      return false;
    }
    int thin = thickness(box);
    Area rails = new Area();
    Area gaps = new Area();
    for (int i = 0; i < Direction.ALL.size(); i++) {
      Direction way = Direction.ALL.get(i);
      switch (ARMS.charAt(entry + 1 + i) - '0') {
        case LIGHT -> graphics.fill(arm(box, way, thin));
        case HEAVY -> graphics.fill(arm(box, way, 2 * thin));
        case DOUBLE -> {
          rails.add(new Area(arm(box, way, 3 * thin)));
          gaps.add(new Area(arm(box, way, thin)));
        }
        default -> {}
      }
    }
    if (!rails.isEmpty()) {
      rails.subtract(gaps);
      graphics.fill(rails);
    }
    return true;
  }

  /** It comes from the height, which rounding changes less, so that neighbours agree on it. */
  private static int thickness(Rectangle box) {
    return Math.max(1, (box.height + 6) / 16);
  }

  /** A bar from the middle of the box to one edge. */
  private static Rectangle arm(Rectangle box, Direction way, int thickness) {
    Rectangle bar = hub(box, thickness);
    Rectangle far = new Rectangle(bar);
    far.translate(way.columns() * box.width, way.rows() * box.height);
    return bar.union(far).intersection(box);
  }

  private static Rectangle hub(Rectangle box, int thickness) {
    return new Rectangle(
        box.x + (box.width - thickness) / 2,
        box.y + (box.height - thickness) / 2,
        thickness,
        thickness);
  }

  /** Round corners and diagonals. */
  private static void paintSlanting(int glyph, Rectangle box, Graphics2D graphics) {
    Path2D path = new Path2D.Double();
    if (glyph <= '╰') {
      Rectangle hub = hub(box, thickness(box));
      double x = hub.getCenterX();
      double y = hub.getCenterY();
      double side = glyph == '╭' || glyph == '╰' ? box.getMaxX() : box.x;
      double end = glyph <= '╮' ? box.getMaxY() : box.y;
      path.moveTo(side, y);
      path.quadTo(x, y, x, (y + end) / 2);
      path.lineTo(x, end);
    }
    if (glyph == '╱' || glyph == '╳') {
      path.moveTo(box.x, box.getMaxY());
      path.lineTo(box.getMaxX(), box.y);
    }
    if (glyph == '╲' || glyph == '╳') {
      path.moveTo(box.x, box.y);
      path.lineTo(box.getMaxX(), box.getMaxY());
    }
    Graphics2D pen = (Graphics2D) graphics.create();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.setStroke(new BasicStroke(thickness(box), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
    pen.draw(path);
    pen.dispose();
  }
}
