/** Chicken Invaders: a fast, loose dodging shooter that is all about greed. */
@NullMarked
package cabinet.games.chickens;

import org.jspecify.annotations.NullMarked;
