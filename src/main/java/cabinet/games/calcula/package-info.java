/** Calcula, a role-playing game in which sums are the weapons. */
@NullMarked
package cabinet.games.calcula;

import org.jspecify.annotations.NullMarked;
