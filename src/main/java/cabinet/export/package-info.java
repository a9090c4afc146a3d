/** Films as files that other programs play: terminal casts and animated pictures. */
@NullMarked
package cabinet.export;

import org.jspecify.annotations.NullMarked;
