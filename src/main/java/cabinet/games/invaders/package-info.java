/** Space Invaders: a slow, exact shooter that is all about cover. */
@NullMarked
package cabinet.games.invaders;

import org.jspecify.annotations.NullMarked;
