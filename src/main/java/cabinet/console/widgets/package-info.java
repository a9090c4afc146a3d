/** What screens share: lists, panels and colours. */
@NullMarked
package cabinet.console.widgets;

import org.jspecify.annotations.NullMarked;
