/** The commands that make, add and remove games of one's own. */
@NullMarked
package cabinet.cli.plugins;

import org.jspecify.annotations.NullMarked;
