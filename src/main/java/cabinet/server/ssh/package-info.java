/** The console over SSH, where a public key is the player. */
@NullMarked
package cabinet.server.ssh;

import org.jspecify.annotations.NullMarked;
