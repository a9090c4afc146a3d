/** Escape!: cross the board to the X while ships roam it and hunters close in. */
@NullMarked
package cabinet.games.escape;

import org.jspecify.annotations.NullMarked;
