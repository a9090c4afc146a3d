package cabinet.host;

import cabinet.api.Refusal;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StorageQuota;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.Storage;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Once a second, holds the connections to their limits and looks after the storage. */
final class HostMonitor {
  private static final int ROUNDS_PER_PROBE = 2;
  private static final int ROUNDS_PER_WEIGHING = 300;
  private static final int ROUNDS_PER_BACKUP = 60;

  private final Collection<Connection> connections;
  private final Storage storage;
  private final SaveQueue saves;
  private final StorageQuota quota;
  private final HostLog log;
  private final AtomicBoolean backingUp = new AtomicBoolean();
  private volatile Optional<String> ownTrouble = Optional.empty();
  private Optional<String> logged = Optional.empty();

  HostMonitor(
      Collection<Connection> connections,
      Storage storage,
      SaveQueue saves,
      StorageQuota quota,
      HostLog log) {
    this.connections = connections;
    this.storage = storage;
    this.saves = saves;
    this.quota = quota;
    this.log = log;
  }

  /** Why saves cannot be written or read, while that is so. */
  Optional<String> trouble() {
    return saves.trouble().or(() -> ownTrouble);
  }

  void runUntil(BooleanSupplier closed) {
    for (int round = 0; !closed.getAsBoolean(); round++) {
      try {
        inspect(round);
        ownTrouble = Optional.empty();
      } catch (RuntimeException failure) {
        ownTrouble =
            Optional.of(
                failure instanceof Refusal refusal ? refusal.getMessage() : failure.toString());
      }
      Optional<String> now = trouble();
      if (!now.equals(logged)) {
        now.ifPresentOrElse(log::fault, () -> log.notice("Saving works again."));
        logged = now;
      }
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    }
  }

  /** Connections take turns at being probed and weighed, so that the work is spread evenly. */
  private void inspect(int round) {
    List<Connection> present = List.copyOf(connections);
    present.forEach(
        connection -> connection.inspect(isTurnOf(connection, round, ROUNDS_PER_PROBE)));
    Set<Long> admitted =
        storage
            .accounts()
            .admitted(present.stream().map(connection -> connection.player.id()).toList());
    for (Connection connection : present) {
      if (!admitted.contains(connection.player.id())) {
        connection.dismiss(
            Transport.Parting.REFUSED, "The host has banned or removed this player.");
      } else if (isTurnOf(connection, round, ROUNDS_PER_WEIGHING) && connection.feed.isPlaying()) {
        weigh(connection);
      }
    }
    storage.settings().takeNotice(KernelStorage.LOCAL_PLAYER).ifPresent(log::notice);
    if (round % ROUNDS_PER_BACKUP == 0 && !backingUp.getAndSet(true)) {
      Thread.ofPlatform().name("backup").daemon().start(this::backUpIfDue);
    }
  }

  private static boolean isTurnOf(Connection connection, int round, int every) {
    return Math.floorMod(connection.hashCode() + round, every) == 0;
  }

  /** A game that goes on and on must not outgrow the limit that holds at each start. */
  private void weigh(Connection connection) {
    try {
      quota.requireRoom(connection.player.id());
    } catch (Refusal refusal) {
      if (!(refusal instanceof StoreFailure)) {
        connection.dismiss(Transport.Parting.REFUSED, refusal.getMessage());
      }
    }
  }

  private void backUpIfDue() {
    try {
      storage.backUpIfDue();
    } catch (Refusal failure) {
      log.fault("No automatic backup was made. " + failure.getMessage());
    } finally {
      backingUp.set(false);
    }
  }
}
