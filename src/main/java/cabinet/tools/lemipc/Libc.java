package cabinet.tools.lemipc;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import cabinet.api.Refusal;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The System V calls of Linux's C library, under their own names. Each returns what C returns, but
 * a failure comes back as the negated {@code errno}.
 */
@SuppressWarnings("restricted") // Calling C is what this class is for.
final class Libc {
  static final int IPC_CREAT = 0x200;
  static final int IPC_EXCL = 0x400;
  static final int IPC_NOWAIT = 0x800;
  static final int IPC_RMID = 0;

  /** The flags that make a new object, mode 0600, or fail if its key is taken. */
  static final int NEW = IPC_CREAT | IPC_EXCL | 0b110_000_000;

  static final int ENOENT = -2;
  static final int EINTR = -4;
  static final int EAGAIN = -11;
  static final int EACCES = -13;
  static final int EEXIST = -17;
  static final int EINVAL = -22;
  static final int ENOSPC = -28;

  static final int EIDRM = -43;

  private static final int SCRATCH_BYTES = 512;
  private static final MemoryLayout CALL_STATE = Linker.Option.captureStateLayout();
  private static final int ERRNO =
      (int) CALL_STATE.byteOffset(MemoryLayout.PathElement.groupElement("errno"));

  /** Room for a call's {@code errno} and for its structures, for each thread. */
  private record Buffers(MemorySegment state, ByteBuffer errno, Scratch scratch) {
    Buffers(MemorySegment state, MemorySegment scratch) {
      this(state, bytesOf(state), new Scratch(bytesOf(scratch), scratch.address()));
    }
  }

  /** Memory in which to lay out the structures for a call, and its address for C. */
  record Scratch(ByteBuffer bytes, long address) {}

  private static final ThreadLocal<Buffers> BUFFERS =
      ThreadLocal.withInitial(() ->
          new Buffers(
              Arena.ofAuto().allocate(CALL_STATE),
              Arena.ofAuto().allocate(SCRATCH_BYTES, Long.BYTES)));

  /**
   * Every argument here is an integer or a pointer, and 64-bit Linux passes each in a register of
   * its own. So one shape of call serves for all, and linking, which is slow, happens just once. It
   * is linked as variadic because {@code semctl} is; the others cannot tell.
   */
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
              Linker.Option.firstVariadicArg(3),
              Linker.Option.captureCallState("errno"));

  private static final MemorySegment SEMGET = find("semget");
  private static final MemorySegment SEMTIMEDOP = find("semtimedop");
  private static final MemorySegment SEMCTL = find("semctl");
  private static final MemorySegment SHMGET = find("shmget");
  private static final MemorySegment SHMAT = find("shmat");
  private static final MemorySegment SHMDT = find("shmdt");
  private static final MemorySegment SHMCTL = find("shmctl");
  private static final MemorySegment MSGGET = find("msgget");
  private static final MemorySegment MSGSND = find("msgsnd");
  private static final MemorySegment MSGRCV = find("msgrcv");
  private static final MemorySegment MSGCTL = find("msgctl");
  private static final MemorySegment GETEUID = find("geteuid");

  private static final MemorySegment SCHED_GETCPU = find("sched_getcpu");
  private static final MemorySegment SCHED_SETAFFINITY = find("sched_setaffinity");

  private Libc() {}

  /** Native memory as a buffer, which a young JVM reads far more cheaply than a segment. */
  static ByteBuffer bytesOf(MemorySegment memory) {
    return memory.asByteBuffer().order(ByteOrder.nativeOrder());
  }

  /** This thread's own. */
  static Scratch scratch() {
    return BUFFERS.get().scratch();
  }

  static int semget(int key, int count, int flags) {
    return call(SEMGET, key, count, flags, 0, 0);
  }

  static int semtimedop(int id, long operations, int count, long timeout) {
    return call(SEMTIMEDOP, id, operations, count, timeout, 0);
  }

  static int semctl(int id, int number, int command, long argument) {
    return call(SEMCTL, id, number, command, argument, 0);
  }

  static int shmget(int key, long bytes, int flags) {
    return call(SHMGET, key, bytes, flags, 0, 0);
  }

  /** Maps a segment for as long as anything refers to the result, even if it is removed. */
  static MemorySegment shmat(int id, long bytes) {
    long address = invoke(SHMAT, id, 0, 0, 0, 0);
    if (address == -1) {
      throw failure(errno());
    }
    return MemorySegment.ofAddress(address)
        .reinterpret(bytes, Arena.ofAuto(), _ -> call(SHMDT, address, 0, 0, 0, 0));
  }

  static int shmctl(int id, int command) {
    return call(SHMCTL, id, command, 0, 0, 0);
  }

  static int msgget(int key, int flags) {
    return call(MSGGET, key, flags, 0, 0, 0);
  }

  static int msgsnd(int id, long message, int bytes, int flags) {
    return call(MSGSND, id, message, bytes, flags, 0);
  }

  static int msgrcv(int id, long message, int bytes, long type, int flags) {
    return call(MSGRCV, id, message, bytes, type, flags);
  }

  static int msgctl(int id, int command) {
    return call(MSGCTL, id, command, 0, 0, 0);
  }

  static long geteuid() {
    return Integer.toUnsignedLong(call(GETEUID, 0, 0, 0, 0, 0));
  }

  /** The core that this thread is running on. */
  static int core() {
    return Math.max(0, call(SCHED_GETCPU, 0, 0, 0, 0, 0));
  }

  /** Keeps this thread on one core, if it is allowed to run there. */
  static void stayOn(int core) {
    Scratch mask = scratch();
    mask.bytes()
        .put(0, new byte[SCRATCH_BYTES])
        .put(core / Byte.SIZE % SCRATCH_BYTES, (byte) (1 << core % Byte.SIZE));
    call(SCHED_SETAFFINITY, 0, SCRATCH_BYTES, mask.address(), 0, 0);
  }

  /** The result of a call that had to succeed. */
  static int checked(int result) {
    if (result < 0) {
      throw failure(result);
    }
    return result;
  }

  private static Refusal failure(int error) {
    return switch (error) {
      case EIDRM, EINVAL, EEXIST, ENOENT -> new ObjectRemoved();
      case ENOSPC ->
          new Refusal(
              "The system has no room for more IPC objects. Try cabinet lemipc clean, and see ipcs -l.");
      default ->
          new Refusal(
              "This system refuses System V IPC (errno " + -error + "). Try cabinet play lemipc.");
    };
  }

  private static int call(MemorySegment function, long a, long b, long c, long d, long e) {
    int result = (int) invoke(function, a, b, c, d, e);
    return result == -1 ? errno() : result;
  }

  private static long invoke(MemorySegment function, long a, long b, long c, long d, long e) {
    try {
      return (long) CALL.invokeExact(function, BUFFERS.get().state(), a, b, c, d, e);
    } catch (Throwable impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static int errno() {
    return -BUFFERS.get().errno().getInt(ERRNO);
  }

  private static MemorySegment find(String name) {
    return Linker.nativeLinker().defaultLookup().findOrThrow(name);
  }
}
