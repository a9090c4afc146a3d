package cabinet.games.lemipc;

import cabinet.api.Canvas;
import cabinet.api.Size;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One moment of a battle, as the console and the viewer of real processes both show it.
 *
 * @param captions a few words about each team, team 1 first
 * @param turn the piece that moves next, or nobody
 * @param steered whether the player is to choose that piece's step
 * @param age milliseconds since the latest move, which drive its animation
 * @param pace milliseconds between moves
 */
public record BattleScene(
    Battle battle, List<String> captions, int turn, boolean steered, long age, int pace) {
  /** By this age every animation has ended. */
  public static final int SETTLED_MILLIS = 900;

  private static final int SLIDE_MILLIS = 160;
  private static final int FIELD_COLUMNS = 54;

  /** Paints all but the canvas's first and last rows. */
  public void draw(Canvas canvas) {
    int rows = canvas.rows() - 2;
    new FieldPainter(this, canvas.area(1, 0, new Size(rows, FIELD_COLUMNS))).paint();
    new TeamPanel(
            this, canvas.area(1, FIELD_COLUMNS, new Size(rows, canvas.columns() - FIELD_COLUMNS)))
        .paint();
  }

  /** Whether a later moment of the same move would look different. */
  public boolean isMoving() {
    return isSliding() || IntStream.range(0, battle.pieces()).anyMatch(this::bursts);
  }

  /**
   * Whether a piece is going up in sparks, which at a brisk pace outlasts the move that killed it.
   */
  boolean bursts(int piece) {
    return battle.killer(piece) != 0 && !shows(piece) && sinceKill(piece) < SETTLED_MILLIS;
  }

  /** Milliseconds since the move that killed a piece, if the pace has been steady. */
  long sinceKill(int piece) {
    return age
        + (long) (battle.moves() - battle.fellAt(piece)) * Math.max(pace, LemipcState.FASTEST);
  }

  /** How long the mover takes to arrive. At a brisk pace it is there at once. */
  int slideMillis() {
    return battle.mover() == Battle.NOBODY || pace < SLIDE_MILLIS ? 0 : SLIDE_MILLIS;
  }

  boolean isSliding() {
    return age < slideMillis();
  }

  /** The victims of a move are still seen until the mover has arrived. */
  boolean shows(int piece) {
    return battle.stands(piece) || (battle.justKilled(piece) && isSliding());
  }
}
