/** The engine in a page: what it exports to JavaScript, and what a browser's Java lacks. */
@NullMarked
package cabinet.frontend.browser;

import org.jspecify.annotations.NullMarked;
