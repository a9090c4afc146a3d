/**
 * lem-ipc: teams of pieces that kill by closing in two on one. Real processes use these rules too.
 */
@NullMarked
package cabinet.games.lemipc;

import org.jspecify.annotations.NullMarked;
