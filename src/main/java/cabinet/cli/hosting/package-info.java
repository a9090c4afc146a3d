/** The commands that run a host and look after its players. */
@NullMarked
package cabinet.cli.hosting;

import org.jspecify.annotations.NullMarked;
