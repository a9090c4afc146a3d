/** Frames as pixels. */
@NullMarked
package cabinet.render.pixels;

import org.jspecify.annotations.NullMarked;
