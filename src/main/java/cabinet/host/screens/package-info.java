/** The screens that a host adds to the console. */
@NullMarked
package cabinet.host.screens;

import org.jspecify.annotations.NullMarked;
