/** The kernel's storage, on SQLite. */
@NullMarked
package cabinet.store;

import org.jspecify.annotations.NullMarked;
