/** The console's own screens. */
@NullMarked
package cabinet.console.screens;

import org.jspecify.annotations.NullMarked;
