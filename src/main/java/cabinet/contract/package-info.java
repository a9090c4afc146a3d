/** The game contract as checks that anyone can run: on the built-in games, and on a plug-in. */
@NullMarked
package cabinet.contract;

import org.jspecify.annotations.NullMarked;
