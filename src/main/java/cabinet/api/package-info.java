/** What a game sees: the contract, the canvas, input, dice and grid geometry. */
@NullMarked
package cabinet.api;

import org.jspecify.annotations.NullMarked;
