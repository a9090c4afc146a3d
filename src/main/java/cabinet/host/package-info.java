/** Serves the console to many players at once: connections, limits and spectators. */
@NullMarked
package cabinet.host;

import org.jspecify.annotations.NullMarked;
