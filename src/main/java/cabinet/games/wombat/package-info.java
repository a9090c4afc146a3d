/** Wombat Maze: three mazes, one clock, and a dingo that hunts by sight. */
@NullMarked
package cabinet.games.wombat;

import org.jspecify.annotations.NullMarked;
