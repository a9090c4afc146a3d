package cabinet.tools.lemipc;

import cabinet.games.lemipc.Battle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * An arena's shared memory: a header, two pages for each slot, and the move log. The header's head
 * names the page that holds the shared state. A writer fills a page of its own and then moves the
 * head to it in one atomic step, so no death, at any instruction, leaves half a move.
 */
final class SharedMemory {
  /** "LEMIPC", and in the top byte the version of this layout. */
  private static final long MAGIC = 0x0200_4350_494d_454cL;

  private static final long VERSION_MASK = 0xffL << 56;

  private static final int MAGIC_AT = 0;
  private static final int HEAD_AT = 8;
  private static final int PAGES_AT = 64;
  private static final int PAGE_INTS = 512;
  private static final int PAGE_BYTES = PAGE_INTS * Integer.BYTES;
  private static final int LOG_AT = PAGES_AT + 2 * Participant.SLOTS * PAGE_BYTES;

  /** The draw rule ends every game before it has made this many moves. */
  static final int LOG_MOVES = 1 << 16;

  static final int BYTES = LOG_AT + LOG_MOVES * Integer.BYTES;

  /** A head is a count of commits, and below it the number of a page in so many bits. */
  private static final int PAGE_BITS = 8;

  private static final VarHandle WORD =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

  private final ByteBuffer memory;
  private final IntBuffer numbers;
  private final int[] copy = new int[PAGE_INTS];

  SharedMemory(int id) {
    memory = Libc.bytesOf(Libc.shmat(id, BYTES));
    numbers = memory.asIntBuffer();
  }

  void writeMagic() {
    memory.putLong(MAGIC_AT, MAGIC);
  }

  /** It is still blank if its maker died before writing the magic number. */
  boolean isOurs() {
    long magic = memory.getLong(MAGIC_AT);
    return (magic & ~VERSION_MASK) == (MAGIC & ~VERSION_MASK) || magic == 0;
  }

  /** Another release's segment may be cleared away once it is unused, but never read. */
  boolean hasThisLayout() {
    return memory.getLong(MAGIC_AT) == MAGIC;
  }

  /** Changes with every commit, and is 0 before the first. */
  long head() {
    return (long) WORD.getVolatile(memory, HEAD_AT);
  }

  /**
   * A private copy of the shared state. It needs no lock: a copy that a commit overtook is made
   * again.
   */
  synchronized SharedState read() {
    while (true) {
      long head = head();
      int at = offset(pageOf(head));
      int length = Math.clamp(memory.getInt(at), 0, PAGE_INTS);
      numbers.get(at / Integer.BYTES, copy, 0, length);
      VarHandle.acquireFence();
      if (head() == head) {
        return SharedState.unpack(head, IntBuffer.wrap(copy).position(1));
      }
    }
  }

  /** Publishes a changed shared state, unless somebody else has committed since it was read. */
  boolean commit(int slot, SharedState state) {
    long head = draft(slot, state);
    if (!WORD.compareAndSet(memory, HEAD_AT, state.head, head)) {
      return false;
    }
    state.head = head;
    return true;
  }

  /** Writes to the slot's page that is not in use, and returns the head that would publish it. */
  synchronized long draft(int slot, SharedState state) {
    int page = pageOf(state.head) == 2 * slot ? 2 * slot + 1 : 2 * slot;
    IntBuffer out = IntBuffer.wrap(copy).position(1);
    state.pack(out);
    copy[0] = out.position();
    numbers.put(offset(page) / Integer.BYTES, copy, 0, out.position());
    return ((state.head >>> PAGE_BITS) + 1) << PAGE_BITS | page;
  }

  /**
   * Copies the battle's latest move into the move log, before a new one takes its place. That move
   * is already committed, so even a writer who is about to be overtaken writes the truth.
   */
  void logMove(Battle battle) {
    if (battle.moves() > 0) {
      memory.putInt(entry(battle.moves()), LoggedMove.latest(battle).pack());
    }
  }

  /** One of the moves that the battle has made, counted from 1. */
  LoggedMove move(Battle battle, int number) {
    return number == battle.moves()
        ? LoggedMove.latest(battle)
        : LoggedMove.unpack(memory.getInt(entry(number)));
  }

  private static int entry(int move) {
    return LOG_AT + (move % LOG_MOVES) * Integer.BYTES;
  }

  private static int pageOf(long head) {
    return (int) (head & ((1 << PAGE_BITS) - 1));
  }

  private static int offset(int page) {
    return PAGES_AT + page * PAGE_BYTES;
  }
}
