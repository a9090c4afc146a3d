/** Tracer: light cycles that leave trails of arrows, and the drawing toy that they grew from. */
@NullMarked
package cabinet.games.tracer;

import org.jspecify.annotations.NullMarked;
