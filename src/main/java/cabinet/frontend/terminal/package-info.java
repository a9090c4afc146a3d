/** The local terminal, and the reading of any terminal's keys. */
@NullMarked
package cabinet.frontend.terminal;

import org.jspecify.annotations.NullMarked;
