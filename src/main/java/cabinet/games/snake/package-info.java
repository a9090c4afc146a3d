/** Snake: the smallest game, and the one to copy when you write your own. */
@NullMarked
package cabinet.games.snake;

import org.jspecify.annotations.NullMarked;
