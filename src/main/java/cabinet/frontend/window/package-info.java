/** The desktop window. */
@NullMarked
package cabinet.frontend.window;

import org.jspecify.annotations.NullMarked;
