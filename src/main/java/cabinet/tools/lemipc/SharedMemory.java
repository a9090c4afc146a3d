package cabinet.tools.lemipc;

import cabinet.games.lemipc.Battle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * An arena's shared memory: a header, two pages for each seat, and the chronicle of moves. The
 * header's head names the page that holds the ledger. A writer fills a page of its own and then
 * swings the head to it in one atomic step, so no death, at any instruction, leaves half a move.
 */
final class SharedMemory {
  /** "LEMIPC", and the version of this layout. */
  private static final long MAGIC = 0x0100_4350_494d_454cL;

  private static final int MAGIC_AT = 0;
  private static final int HEAD_AT = 8;
  private static final int PAGES_AT = 64;
  private static final int PAGE_INTS = 512;
  private static final int PAGE_BYTES = PAGE_INTS * Integer.BYTES;
  private static final int CHRONICLE_AT = PAGES_AT + 2 * Participant.COUNT * PAGE_BYTES;

  /** The draw rule ends every game before it has made this many moves. */
  static final int CHRONICLE_MOVES = 1 << 16;

  static final int BYTES = CHRONICLE_AT + CHRONICLE_MOVES * Integer.BYTES;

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

  void stamp() {
    memory.putLong(MAGIC_AT, MAGIC);
  }

  /** It is still blank if its maker died before stamping it. */
  boolean isOurs() {
    long magic = memory.getLong(MAGIC_AT);
    return magic == MAGIC || magic == 0;
  }

  /** Changes with every commit, and is 0 before the first. */
  long head() {
    return (long) WORD.getVolatile(memory, HEAD_AT);
  }

  /**
   * A private copy of the ledger. It needs no lock: a copy that a commit overtook is made again.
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

  /** Publishes a changed ledger, unless somebody else has committed since it was read. */
  boolean commit(int seat, SharedState ledger) {
    long head = draft(seat, ledger);
    if (!WORD.compareAndSet(memory, HEAD_AT, ledger.head, head)) {
      return false;
    }
    ledger.head = head;
    return true;
  }

  /** Writes to the seat's page that is not in use, and returns the head that would publish it. */
  synchronized long draft(int seat, SharedState ledger) {
    int page = pageOf(ledger.head) == 2 * seat ? 2 * seat + 1 : 2 * seat;
    IntBuffer out = IntBuffer.wrap(copy).position(1);
    ledger.pack(out);
    copy[0] = out.position();
    numbers.put(offset(page) / Integer.BYTES, copy, 0, out.position());
    return ((ledger.head >>> PAGE_BITS) + 1) << PAGE_BITS | page;
  }

  /**
   * Copies the battle's latest move into the chronicle, before a new one takes its place. That move
   * is already committed, so even a writer who is about to be overtaken writes the truth.
   */
  void chronicle(Battle battle) {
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
    return CHRONICLE_AT + (move % CHRONICLE_MOVES) * Integer.BYTES;
  }

  private static int pageOf(long head) {
    return (int) (head & ((1 << PAGE_BITS) - 1));
  }

  private static int offset(int page) {
    return PAGES_AT + page * PAGE_BYTES;
  }
}
