/** Other people's games: compiling, checking, installing and loading them. */
@NullMarked
package cabinet.plugins;

import org.jspecify.annotations.NullMarked;
