/** Frames of character cells: what a canvas paints and what a screen shows. */
@NullMarked
package cabinet.frame;

import org.jspecify.annotations.NullMarked;
