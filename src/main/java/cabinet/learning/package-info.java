/** Pupils and their answers. */
@NullMarked
package cabinet.learning;

import org.jspecify.annotations.NullMarked;
