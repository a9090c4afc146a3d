/** The kingdom: its lands, its creatures, the hero and what the shop sells. */
@NullMarked
package cabinet.games.calcula.world;

import org.jspecify.annotations.NullMarked;
