/** Wombat Maze on the screen, in pixels and in cells. Nothing here is stored. */
@NullMarked
package cabinet.games.wombat.view;

import org.jspecify.annotations.NullMarked;
