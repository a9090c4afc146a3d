/** The commands. This is the only place that wires the other packages together. */
@NullMarked
package cabinet.cli;

import org.jspecify.annotations.NullMarked;
