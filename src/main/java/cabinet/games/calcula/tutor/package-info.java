/** Which question comes next: a pupil's record, the staircase and the review boxes. */
@NullMarked
package cabinet.games.calcula.tutor;

import org.jspecify.annotations.NullMarked;
