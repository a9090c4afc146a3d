/** Everything that is kept, behind one interface. */
@NullMarked
package cabinet.storage;

import org.jspecify.annotations.NullMarked;
