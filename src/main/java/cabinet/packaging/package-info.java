/** What the build runs: training the start-up caches, and writing the man page. */
@NullMarked
package cabinet.packaging;

import org.jspecify.annotations.NullMarked;
