/** What the web app asks of a host, as JSON over HTTP. */
@NullMarked
package cabinet.host.web.api;

import org.jspecify.annotations.NullMarked;
