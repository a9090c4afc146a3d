/** The commands of {@code cabinet escape}. */
@NullMarked
package cabinet.tools.escape.commands;

import org.jspecify.annotations.NullMarked;
