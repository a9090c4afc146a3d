/** Recordings: making, storing as bytes, replaying and verifying them. */
@NullMarked
package cabinet.engine.recording;

import org.jspecify.annotations.NullMarked;
