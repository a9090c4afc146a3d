/** Games as processes: starting, recording, suspending, resuming and killing them. */
@NullMarked
package cabinet.kernel;

import org.jspecify.annotations.NullMarked;
