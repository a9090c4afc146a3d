/** What the game says: messages, which the rules keep, and the words that views make of them. */
@NullMarked
package cabinet.games.calcula.text;

import org.jspecify.annotations.NullMarked;
