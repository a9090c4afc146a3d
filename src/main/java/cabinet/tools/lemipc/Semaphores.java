package cabinet.tools.lemipc;

import java.util.BitSet;
import java.util.concurrent.TimeUnit;

/**
 * An arena's semaphore set: one lock, and for each slot a presence and a wake-up. Linux creates
 * them all at 0, which here means free, absent and no news, so there is no setting-up to race over.
 */
record Semaphores(int id) {
  static final int COUNT = 1 + 2 * Participant.SLOTS;

  /** Nobody needs the lock for long. Whoever has held it for this long has been stopped. */
  private static final long LOCK_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

  private static final int LOCK = 0;
  private static final int FIRST_PRESENCE = 1;
  private static final int FIRST_WAKE_UP = FIRST_PRESENCE + Participant.SLOTS;

  private static final int SEM_UNDO = 0x1000;
  private static final int GETALL = 13;
  private static final int SETVAL = 16;
  private static final int SEMBUF_BYTES = 6;
  private static final int TIMESPEC_AT = 16;
  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

  /**
   * Takes the lock. The kernel frees it if its holder dies; we free it if its holder is stopped.
   */
  void lock() {
    while (true) {
      int result = raise(LOCK, 0, SEM_UNDO, LOCK_PATIENCE_NANOS);
      if (result == Libc.EAGAIN) {
        Libc.checked(Libc.semctl(id, LOCK, SETVAL, 0));
      } else if (result != Libc.EINTR) {
        Libc.checked(result);
        return;
      }
    }
  }

  void unlock() {
    lower(LOCK);
  }

  /** Takes a slot unless it is taken. The kernel gives it up for a process that dies. */
  boolean claim(int slot) {
    int result = raise(FIRST_PRESENCE + slot, Libc.IPC_NOWAIT, SEM_UNDO, 0);
    return result != Libc.EAGAIN && Libc.checked(result) == 0;
  }

  void release(int slot) {
    lower(FIRST_PRESENCE + slot);
  }

  /** The slots whose processes are alive. */
  BitSet present() {
    Libc.Scratch values = Libc.scratch();
    Libc.checked(Libc.semctl(id, 0, GETALL, values.address()));
    short[] presences = new short[Participant.SLOTS];
    values.bytes().asShortBuffer().get(FIRST_PRESENCE, presences);
    BitSet present = new BitSet(Participant.SLOTS);
    for (int slot = 0; slot < Participant.SLOTS; slot++) {
      if (presences[slot] > 0) {
        present.set(slot);
      }
    }
    return present;
  }

  /** Wakes a slot. A wake-up that is already pending stays at 1, so it cannot overflow. */
  void wake(int slot) {
    raise(FIRST_WAKE_UP + slot, Libc.IPC_NOWAIT, 0, 0);
  }

  /** Sleeps until the slot is woken or the time is up. A signal may cut that short. */
  void sleep(int slot, long nanos) {
    Libc.Scratch scratch = Libc.scratch();
    describe(scratch, 0, FIRST_WAKE_UP + slot, -1, 0);
    int result = perform(scratch, 1, nanos);
    if (result != Libc.EAGAIN && result != Libc.EINTR) {
      Libc.checked(result);
    }
  }

  /**
   * Waits for 0 and adds 1, as one atomic step. The kernel takes back a {@code SEM_UNDO} at our
   * end.
   */
  private int raise(int semaphore, int waitFlags, int addFlags, long nanos) {
    Libc.Scratch scratch = Libc.scratch();
    describe(scratch, 0, semaphore, 0, waitFlags);
    describe(scratch, 1, semaphore, 1, addFlags);
    return perform(scratch, 2, nanos);
  }

  /** This fails only if the lock was broken or the set removed, and then nothing is left to do. */
  private void lower(int semaphore) {
    Libc.Scratch scratch = Libc.scratch();
    describe(scratch, 0, semaphore, -1, SEM_UNDO | Libc.IPC_NOWAIT);
    Libc.semtimedop(id, scratch.address(), 1, 0);
  }

  private static void describe(
      Libc.Scratch sembufs, int index, int semaphore, int change, int flags) {
    int at = index * SEMBUF_BYTES;
    sembufs.bytes().putShort(at, (short) semaphore);
    sembufs.bytes().putShort(at + 2, (short) change);
    sembufs.bytes().putShort(at + 4, (short) flags);
  }

  private int perform(Libc.Scratch scratch, int count, long nanos) {
    scratch.bytes().putLong(TIMESPEC_AT, nanos / SECOND);
    scratch.bytes().putLong(TIMESPEC_AT + Long.BYTES, nanos % SECOND);
    return Libc.semtimedop(id, scratch.address(), count, scratch.address() + TIMESPEC_AT);
  }
}
