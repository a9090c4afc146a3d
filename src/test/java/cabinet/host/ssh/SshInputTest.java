package cabinet.host.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Input.Pointer.Action;
import cabinet.testing.Programs;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SshInputTest {
  private final List<Input> inputs = new CopyOnWriteArrayList<>();
  private final AtomicInteger counted = new AtomicInteger();
  private final SshInput input =
      new SshInput(
          (batch, bytes) -> {
            counted.addAndGet(bytes);
            inputs.addAll(batch);
          },
          () -> {});

  private void send(String text) {
    input.accept(text.replace('⎋', '\033').getBytes(UTF_8));
  }

  @Test
  void movementIsFreeAndItsLastPlaceArrives() {
    send("⎋[<35;1;1M".repeat(1000) + "⎋[<35;7;3M");
    assertThat(Programs.await("the move", () -> inputs, all -> !all.isEmpty()))
        .containsExactly(new Pointer(Action.MOVE, 2.5, 6.5));
    assertThat(counted).hasValue(0);
  }

  @Test
  void clicksKeepTheirPlacesAmongMoves() {
    send("⎋[<35;1;1M⎋[<35;2;1M⎋[<0;2;1M⎋[<32;3;1M⎋[<32;4;1M⎋[<0;4;1m");
    assertThat(inputs)
        .containsExactly(
            new Pointer(Action.MOVE, 0.5, 1.5),
            new Pointer(Action.DOWN, 0.5, 1.5),
            new Pointer(Action.DRAG, 0.5, 3.5),
            new Pointer(Action.UP, 0.5, 3.5));
  }

  @Test
  void bytesThatMeanNothingStillCount() {
    send("⎋[I".repeat(100));
    assertThat(counted).hasValue(300);
  }
}
