package cabinet.games.lemipc;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Style;

/**
 * A team's colours: that of its pieces, a lighter one for the turn, and a dark one for the ground.
 */
public record TeamColours(Colour main, Colour light, Colour shadow) {
  private static final int[][] PALETTE = {
    {45, 159, 23},
    {203, 224, 52},
    {220, 230, 58},
    {41, 157, 22},
    {135, 189, 54},
    {208, 223, 94},
    {250, 231, 239}
  };

  public static TeamColours of(int team) {
    int[] colours = PALETTE[team - 1];
    return new TeamColours(new Colour(colours[0]), new Colour(colours[1]), new Colour(colours[2]));
  }

  /** Writes a team's digit as a small piece, and returns the column after it. */
  public static int badge(Canvas canvas, int row, int column, int team) {
    return canvas.text(row, column, " " + team + " ", inked(of(team).main()));
  }

  /** Dark text on the colour. It is inverse video, which also shows where there is no colour. */
  public static Style inked(Colour colour) {
    return Style.of(colour).on(Colour.BLACK).bold().inverse();
  }
}
