/** Seeds and score tables. */
@NullMarked
package cabinet.kernel.ranking;

import org.jspecify.annotations.NullMarked;
