/** How each kind of Java value is stored. */
@NullMarked
package cabinet.engine.codec.shapes;

import org.jspecify.annotations.NullMarked;
