package cabinet.tools.lemipc;

import cabinet.games.lemipc.Battle;

/**
 * An arena's message queue. It holds one standing message for each team: its type is the team, and
 * its body the piece to hunt. No call waits, because each is made under the lock.
 */
record MessageQueue(int id) {
  private static final int MSG_NOERROR = 0x1000;
  private static final int ANY_TYPE = 0;
  private static final int BODY_AT = Long.BYTES;

  /** As many messages as Linux lets a queue hold, unless told otherwise. */
  private static final int CAPACITY = 16_384;

  /** Takes a team's message out, and returns the piece that it names, or nobody. */
  int take(int team) {
    Libc.Scratch message = Libc.scratch();
    return receive(message, team) == Integer.BYTES
        ? message.bytes().getInt(BODY_AT)
        : Battle.NOBODY;
  }

  /**
   * Leaves a team's message. Seven messages cannot fill a queue, so a full one is cleared of its
   * junk.
   */
  void post(int team, int target) {
    if (send(team, target) == Libc.EAGAIN) {
      int cleared = 0;
      while (cleared < CAPACITY && receive(Libc.scratch(), ANY_TYPE) >= 0) {
        cleared++;
      }
      send(team, target);
    }
  }

  int send(int team, int target) {
    Libc.Scratch message = Libc.scratch();
    message.bytes().putLong(0, team);
    message.bytes().putInt(BODY_AT, target);
    return Libc.msgsnd(id, message.address(), Integer.BYTES, Libc.IPC_NOWAIT);
  }

  private int receive(Libc.Scratch message, int type) {
    return Libc.msgrcv(id, message.address(), Integer.BYTES, type, Libc.IPC_NOWAIT | MSG_NOERROR);
  }
}
