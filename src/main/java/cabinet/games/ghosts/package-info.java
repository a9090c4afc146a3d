/** Ghost Hunter: a maze chase against four ghosts with four different minds. */
@NullMarked
package cabinet.games.ghosts;

import org.jspecify.annotations.NullMarked;
