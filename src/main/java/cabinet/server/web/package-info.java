/** The console in a browser: one page, and a WebSocket of frames and keys. */
@NullMarked
package cabinet.server.web;

import org.jspecify.annotations.NullMarked;
