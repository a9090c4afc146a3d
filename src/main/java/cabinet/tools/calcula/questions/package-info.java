/** Reading teachers' question files. */
@NullMarked
package cabinet.tools.calcula.questions;

import org.jspecify.annotations.NullMarked;
