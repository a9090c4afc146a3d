package cabinet.tools.lemipc;

import static java.util.Objects.requireNonNull;

import cabinet.api.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * An arena's three objects, as found under its lock. They are made in the order semaphores,
 * segment, queue, and removed in the order semaphores, queue, segment. So a queue never exists
 * without the segment whose magic number vouches for it.
 */
final class IpcObjects implements AutoCloseable {
  /** Another program's object has the arena's key. It is never touched. */
  static final class Foreign extends Refusal {
    Foreign(IpcArena arena) {
      super("Another program uses the IPC key " + arena.hexKey() + ". Choose another --arena.");
    }
  }

  private final IpcArena arena;
  private final Semaphores semaphores;
  private int segmentId = Libc.ENOENT;
  private int queueId = Libc.ENOENT;
  private @Nullable SharedMemory segment;

  private IpcObjects(IpcArena arena, Semaphores semaphores) {
    this.arena = arena;
    this.semaphores = semaphores;
  }

  /** Takes the arena's lock, making its semaphores if need be, and looks at what else is there. */
  static IpcObjects lock(IpcArena arena) {
    int key = arena.key();
    int id = Libc.semget(key, Semaphores.COUNT, Libc.NEW & ~Libc.IPC_EXCL);
    // Asking for more semaphores than a set has is refused, which tells its size.
    if (id == Libc.EINVAL || id == Libc.EACCES || Libc.semget(key, Semaphores.COUNT + 1, 0) >= 0) {
      throw new Foreign(arena);
    }
    IpcObjects objects = new IpcObjects(arena, new Semaphores(Libc.checked(id)));
    objects.semaphores.lock();
    try {
      if (!objects.find()) {
        Libc.semctl(id, 0, Libc.IPC_RMID, 0);
        throw new Foreign(arena);
      }
      return objects;
    } catch (Refusal refusal) {
      objects.close();
      throw refusal;
    }
  }

  /** Finds the segment and the queue, and says whether all that it found is ours. */
  private boolean find() {
    segmentId = Libc.shmget(arena.key(), SharedMemory.BYTES, 0);
    queueId = Libc.msgget(arena.key(), 0);
    if (segmentId < 0) {
      return segmentId == Libc.ENOENT && queueId == Libc.ENOENT;
    }
    if (Libc.shmget(arena.key(), SharedMemory.BYTES + 1L, 0) >= 0) {
      return false;
    }
    segment = new SharedMemory(segmentId);
    return segment.isOurs();
  }

  /** Whether there is nothing yet but the semaphores. */
  boolean isEmpty() {
    return segment == null;
  }

  /** Whether a game was set up here in full, and has a live process. */
  boolean isInUse() {
    return segment != null && segment.head() != 0 && !semaphores.present().isEmpty();
  }

  void create() {
    try {
      segmentId = Libc.checked(Libc.shmget(arena.key(), SharedMemory.BYTES, Libc.NEW));
      segment = new SharedMemory(segmentId);
      segment.writeMagic();
      queueId = Libc.checked(Libc.msgget(arena.key(), Libc.NEW));
    } catch (Refusal refusal) {
      remove();
      throw refusal;
    }
  }

  /** Removal goes by id, never by key, so it cannot harm a newer game in the same arena. */
  void remove() {
    Libc.semctl(semaphores.id(), 0, Libc.IPC_RMID, 0);
    Libc.msgctl(queueId, Libc.IPC_RMID);
    Libc.shmctl(segmentId, Libc.IPC_RMID);
  }

  Semaphores semaphores() {
    return semaphores;
  }

  SharedMemory segment() {
    return requireNonNull(segment);
  }

  MessageQueue queue() {
    return new MessageQueue(queueId);
  }

  /** Gives up the lock. */
  @Override
  public void close() {
    semaphores.unlock();
  }
}
