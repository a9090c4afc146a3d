package cabinet.host;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class TickTimerTest {
  private final TickTimer timer = new TickTimer();
  private final BlockingQueue<Long> woken = new LinkedBlockingQueue<>();

  private void wake() {
    woken.add(System.nanoTime());
  }

  @Test
  void everySleeperIsWokenAndNoneEarly() throws InterruptedException {
    long time = System.nanoTime() + MILLISECONDS.toNanos(20);
    for (int i = 0; i < 3; i++) {
      timer.wakeAt(time, this::wake);
    }
    for (int i = 0; i < 3; i++) {
      assertThat(woken.poll(20, SECONDS)).isGreaterThanOrEqualTo(time);
    }
  }

  @Test
  void whoeverComesAfterTheBellHasRungIsStillWoken() throws InterruptedException {
    long time = System.nanoTime();
    for (int i = 0; i < 2; i++) {
      timer.wakeAt(time, this::wake);
      assertThat(woken.poll(20, SECONDS)).isNotNull();
    }
  }
}
