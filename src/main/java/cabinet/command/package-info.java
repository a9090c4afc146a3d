/** What every command works with: its context, its input and its forms of output. */
@NullMarked
package cabinet.command;

import org.jspecify.annotations.NullMarked;
