/** Finding damage, and rebuilding a database from what is left. */
@NullMarked
package cabinet.storage.sqlite.repair;

import org.jspecify.annotations.NullMarked;
