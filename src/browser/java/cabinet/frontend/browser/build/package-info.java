/** What tells TeaVM how to compile the engine. It runs during the build, on the JVM. */
@NullMarked
package cabinet.frontend.browser.build;

import org.jspecify.annotations.NullMarked;
