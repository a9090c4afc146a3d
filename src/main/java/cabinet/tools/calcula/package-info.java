/** What surrounds Calcula: line mode, teachers' question files, reports and worksheets. */
@NullMarked
package cabinet.tools.calcula;

import org.jspecify.annotations.NullMarked;
