/** The storage interfaces on SQLite. */
@NullMarked
package cabinet.storage.sqlite;

import org.jspecify.annotations.NullMarked;
