/** The games that come with Cabinet, each in a package of its own. */
@NullMarked
package cabinet.games;

import org.jspecify.annotations.NullMarked;
