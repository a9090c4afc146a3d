/** Getting play onto the disk: leases, the save queue, and what they ask of storage. */
@NullMarked
package cabinet.kernel.saving;

import org.jspecify.annotations.NullMarked;
