/** Reading and writing users' files safely. */
@NullMarked
package cabinet.kernel.files;

import org.jspecify.annotations.NullMarked;
