/** The screens around the games. Inputs come in and frames go out; no device is known here. */
@NullMarked
package cabinet.console;

import org.jspecify.annotations.NullMarked;
