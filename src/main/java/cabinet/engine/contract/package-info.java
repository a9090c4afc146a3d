/** The game contract, as checks. */
@NullMarked
package cabinet.engine.contract;

import org.jspecify.annotations.NullMarked;
