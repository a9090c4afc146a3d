/** Sounds as samples. */
@NullMarked
package cabinet.render.sound;

import org.jspecify.annotations.NullMarked;
