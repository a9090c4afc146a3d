/** The commands of {@code cabinet lemipc}. */
@NullMarked
package cabinet.tools.lemipc.commands;

import org.jspecify.annotations.NullMarked;
