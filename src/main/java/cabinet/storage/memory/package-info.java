/** The short-lived stores, for a host that shares them with no other. */
@NullMarked
package cabinet.storage.memory;

import org.jspecify.annotations.NullMarked;
