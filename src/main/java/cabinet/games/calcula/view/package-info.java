/** Calcula on a full screen and as plain lines. */
@NullMarked
package cabinet.games.calcula.view;

import org.jspecify.annotations.NullMarked;
