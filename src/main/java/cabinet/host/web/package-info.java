/** The host's web side. */
@NullMarked
package cabinet.host.web;

import org.jspecify.annotations.NullMarked;
