/** What a game and a learning record say to each other. It is plain data, which games may use. */
@NullMarked
package cabinet.learning.model;

import org.jspecify.annotations.NullMarked;
