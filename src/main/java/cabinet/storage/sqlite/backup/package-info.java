/** Backups, automatic and asked for, and restoring them. */
@NullMarked
package cabinet.storage.sqlite.backup;

import org.jspecify.annotations.NullMarked;
