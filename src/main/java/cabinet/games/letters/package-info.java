/** Letter Mover: type a word, then fly it into its dock. */
@NullMarked
package cabinet.games.letters;

import org.jspecify.annotations.NullMarked;
