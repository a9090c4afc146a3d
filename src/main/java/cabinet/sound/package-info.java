/** The sounds that games report, as plain samples for any device to play. */
@NullMarked
package cabinet.sound;

import org.jspecify.annotations.NullMarked;
