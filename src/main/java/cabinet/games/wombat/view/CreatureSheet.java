package cabinet.games.wombat.view;

import cabinet.api.Direction;
import cabinet.api.Sheet;
import cabinet.api.Sprite;
import cabinet.api.Text;

/** A creature's sheet. Its rows show it from the side, the front and the back. */
enum CreatureSheet {
  WOMBAT,
  ASTRONAUT,
  DINGO;

  /** Each row has it standing, then two pictures of walking, then two of attacking. */
  private static final int POSES = 5;

  private static final int POSE_TICKS = 4;

  private final String file = "wombat/" + Text.lower(name());

  Sprite standing(Direction way) {
    return pose(way, 0);
  }

  Sprite walking(Direction way, int ticks) {
    return pose(way, 1 + ticks / POSE_TICKS % 2);
  }

  Sprite attacking(Direction way, int ticks) {
    return pose(way, 3 + ticks / POSE_TICKS % 2);
  }

  private Sprite pose(Direction way, int pose) {
    int row =
        switch (way) {
          case EAST, WEST -> 0;
          case SOUTH -> 1;
          case NORTH -> 2;
        };
    return new Sheet(file, 24, 24)
        .at(row * POSES + pose, 0, 0)
        .zoomed(SpriteBatch.ZOOM)
        .mirrored(way == Direction.WEST);
  }
}
