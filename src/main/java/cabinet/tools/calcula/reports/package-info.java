/** Reports and worksheets. */
@NullMarked
package cabinet.tools.calcula.reports;

import org.jspecify.annotations.NullMarked;
