/** The commands that play, simulate and replay games. */
@NullMarked
package cabinet.cli.play;

import org.jspecify.annotations.NullMarked;
