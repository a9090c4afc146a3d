/** Frames of cells and sprites, and the canvas that paints them. */
@NullMarked
package cabinet.render;

import org.jspecify.annotations.NullMarked;
