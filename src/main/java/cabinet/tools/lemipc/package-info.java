/** lem-ipc as real processes, over System V IPC. */
@NullMarked
package cabinet.tools.lemipc;

import org.jspecify.annotations.NullMarked;
