/** Space Invaders: a slow, exact siege that is all about cover. */
@NullMarked
package cabinet.games.invaders;

import org.jspecify.annotations.NullMarked;
