/** The SQLite file: connecting, migrating and committing. */
@NullMarked
package cabinet.storage.sqlite.database;

import org.jspecify.annotations.NullMarked;
