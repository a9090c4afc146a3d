/** Hosting: who is playing, their limits, and who is watching whom. It knows no protocol. */
@NullMarked
package cabinet.server;

import org.jspecify.annotations.NullMarked;
