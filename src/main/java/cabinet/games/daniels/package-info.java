/** Daniel's Game. */
@NullMarked
package cabinet.games.daniels;

import org.jspecify.annotations.NullMarked;
