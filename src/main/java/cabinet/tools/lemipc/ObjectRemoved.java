package cabinet.tools.lemipc;

import cabinet.api.Refusal;

/** An IPC object was removed, or replaced, while this process was using it. */
final class ObjectRemoved extends Refusal {
  ObjectRemoved() {
    super("The game's IPC objects were removed while it was on.");
  }
}
