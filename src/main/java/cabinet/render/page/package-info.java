/** Frames as the web page reads them. */
@NullMarked
package cabinet.render.page;

import org.jspecify.annotations.NullMarked;
