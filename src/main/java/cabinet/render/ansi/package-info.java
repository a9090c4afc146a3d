/** Frames as the fewest bytes for a terminal. */
@NullMarked
package cabinet.render.ansi;

import org.jspecify.annotations.NullMarked;
