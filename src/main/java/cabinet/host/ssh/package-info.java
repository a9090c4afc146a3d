/** The host's SSH side, with its sign-in. */
@NullMarked
package cabinet.host.ssh;

import org.jspecify.annotations.NullMarked;
