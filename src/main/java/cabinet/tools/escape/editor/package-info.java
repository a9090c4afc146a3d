/** The board editor. */
@NullMarked
package cabinet.tools.escape.editor;

import org.jspecify.annotations.NullMarked;
