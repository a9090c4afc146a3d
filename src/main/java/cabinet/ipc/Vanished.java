package cabinet.ipc;

import cabinet.api.Refusal;

/** An IPC object was removed, or replaced, while this process was using it. */
final class Vanished extends Refusal {
  Vanished() {
    super("The game's IPC objects were removed while it was on.");
  }
}
