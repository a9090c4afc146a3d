/** Players, and what proves who they are. */
@NullMarked
package cabinet.accounts;

import org.jspecify.annotations.NullMarked;
