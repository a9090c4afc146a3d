/** Replays as casts and GIFs. */
@NullMarked
package cabinet.render.export;

import org.jspecify.annotations.NullMarked;
