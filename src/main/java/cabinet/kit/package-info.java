/** What the arcade games share: small sprites, explosions, steering, pacing and a tiled arena. */
@NullMarked
package cabinet.kit;

import org.jspecify.annotations.NullMarked;
