/**
 * Steps games, and connects their views to them. It knows no thread, file or database, and runs in
 * a browser too.
 */
@NullMarked
package cabinet.engine;

import org.jspecify.annotations.NullMarked;
