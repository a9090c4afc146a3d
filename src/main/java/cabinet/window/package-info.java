/** The console in a desktop window. Only this package uses AWT, Swing or the sound system. */
@NullMarked
package cabinet.window;

import org.jspecify.annotations.NullMarked;
