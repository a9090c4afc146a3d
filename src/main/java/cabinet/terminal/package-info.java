/** Bytes to inputs and frames to bytes, for any terminal; and the local one. */
@NullMarked
package cabinet.terminal;

import org.jspecify.annotations.NullMarked;
