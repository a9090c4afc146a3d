/** lem-ipc as real processes, over the shared memory, semaphores and message queues of System V. */
@NullMarked
package cabinet.ipc;

import org.jspecify.annotations.NullMarked;
