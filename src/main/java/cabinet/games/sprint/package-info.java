/** Daniel's Game: a tailless sprint for apples against the clock. */
@NullMarked
package cabinet.games.sprint;

import org.jspecify.annotations.NullMarked;
