/** Compiling, checking and loading other people's games. */
@NullMarked
package cabinet.kernel.plugins;

import org.jspecify.annotations.NullMarked;
