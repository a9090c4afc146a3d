package cabinet.host.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.frontend.terminal.KeyDecoder;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Turns the bytes from a remote terminal into batches of inputs. A mouse reports as often as it
 * likes, so its movement is thinned out here and is not held against the player.
 */
final class SshInput {
  private static final int ESCAPE_MILLIS = 150;

  /** The mouse's latest place is passed on this often. */
  private static final int MOVEMENT_MILLIS = 16;

  /** The most that one report of movement takes: {@code ESC [<35;1000;1000M}. */
  private static final int MOVEMENT_BYTES = 16;

  interface Receiver {
    /** Takes some inputs, and how many bytes of what came with them count against the limits. */
    void receive(List<Input> inputs, int countedBytes);
  }

  private final Receiver receiver;
  private final KeyDecoder keys;
  private final CharsetDecoder utf8 =
      UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
  private final List<Input> batch = new ArrayList<>();
  private ByteBuffer undecoded = ByteBuffer.allocate(0);
  private long arrivals;
  private int movements;
  private int others;
  private boolean flushDue;

  SshInput(Receiver receiver, Runnable onAnswer) {
    this.receiver = receiver;
    keys = new KeyDecoder(ESCAPE_MILLIS, this::add, onAnswer);
  }

  synchronized void accept(byte[] bytes) {
    undecoded =
        ByteBuffer.allocate(undecoded.remaining() + bytes.length).put(undecoded).put(bytes).flip();
    CharBuffer text = CharBuffer.allocate(undecoded.remaining());
    utf8.decode(undecoded, text, false);
    movements = 0;
    others = 0;
    text.flip().chars().forEach(c -> keys.accept((char) c));
    int counted = Math.max(others, bytes.length - movements * MOVEMENT_BYTES);
    if (counted > 0) {
      flush(counted);
    } else if (!flushDue) {
      flushDue = true;
      after(MOVEMENT_MILLIS, this::flushMovement);
    }
    long arrival = ++arrivals;
    if (keys.patience() > 0) {
      after(keys.patience(), () -> timeOut(arrival));
    }
  }

  private void add(Input input) {
    if (isMovement(input)) {
      movements++;
      if (!batch.isEmpty() && isMovement(batch.getLast())) {
        batch.removeLast();
      }
    } else {
      others++;
    }
    batch.add(input);
  }

  private static boolean isMovement(Input input) {
    return input instanceof Pointer pointer
        && (pointer.action() == Pointer.Action.MOVE || pointer.action() == Pointer.Action.DRAG);
  }

  private synchronized void flushMovement() {
    flushDue = false;
    flush(0);
  }

  private synchronized void timeOut(long arrival) {
    if (arrival == arrivals) {
      keys.timeOut();
      flush(0);
    }
  }

  private void flush(int countedBytes) {
    if (countedBytes > 0 || !batch.isEmpty()) {
      receiver.receive(List.copyOf(batch), countedBytes);
      batch.clear();
    }
  }

  private static void after(int millis, Runnable task) {
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run).execute(task);
  }
}
