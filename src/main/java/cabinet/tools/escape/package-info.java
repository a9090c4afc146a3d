/** What surrounds Escape! and touches files: finding boards and scripts, and showing a board. */
@NullMarked
package cabinet.tools.escape;

import org.jspecify.annotations.NullMarked;
