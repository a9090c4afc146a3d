/** The web app's files, for a host to serve or for a static site. */
@NullMarked
package cabinet.frontend.web;

import org.jspecify.annotations.NullMarked;
