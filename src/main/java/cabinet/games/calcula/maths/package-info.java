/** The ladder of skills, and the making and reading of questions and answers. */
@NullMarked
package cabinet.games.calcula.maths;

import org.jspecify.annotations.NullMarked;
