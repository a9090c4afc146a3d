/** The commands of {@code cabinet calcula}. */
@NullMarked
package cabinet.tools.calcula.commands;

import org.jspecify.annotations.NullMarked;
