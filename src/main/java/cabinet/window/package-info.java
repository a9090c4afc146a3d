/** The console in a desktop window. No other package uses Swing or the sound system. */
@NullMarked
package cabinet.window;

import org.jspecify.annotations.NullMarked;
