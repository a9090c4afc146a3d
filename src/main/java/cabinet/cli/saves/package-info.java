/** The commands that list, end, back up and check saves. */
@NullMarked
package cabinet.cli.saves;

import org.jspecify.annotations.NullMarked;
