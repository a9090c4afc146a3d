package cabinet.host;

import cabinet.accounts.Player;
import cabinet.api.Refusal;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StorageQuota;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.Storage;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Once a second, holds the connections to their limits and looks after the storage. */
final class HostMonitor {

  private static final int ROUNDS_PER_WEIGHING = 300;
  private static final int ROUNDS_PER_BACKUP = 60;

  private final Collection<Client> clients;
  private final Storage storage;
  private final SaveQueue saves;
  private final StorageQuota quota;
  private final HostLog log;
  private final AtomicBoolean backingUp = new AtomicBoolean();
  private volatile Optional<String> ownTrouble = Optional.empty();
  private Optional<String> logged = Optional.empty();

  HostMonitor(
      Collection<Client> clients,
      Storage storage,
      SaveQueue saves,
      StorageQuota quota,
      HostLog log) {
    this.clients = clients;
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

  /** Connections take turns at being weighed, so that the work is spread evenly. */
  private void inspect(int round) {
    List<Client> present = List.copyOf(clients);
    present.forEach(Client::inspect);
    Map<Long, Player> admitted =
        storage.accounts().admitted(present.stream().map(client -> client.player.id()).toList());
    for (Client client : present) {
      Player current = admitted.get(client.player.id());
      if (current != null && !current.name().equals(client.player.name())) {
        client.player = current;
        client.nudge();
      }
      if (current == null) {
        client.dismiss(Transport.Parting.REFUSED, "The host has banned or removed this player.");
      } else if (isTurnOf(client, round, ROUNDS_PER_WEIGHING) && client.feed.isPlaying()) {
        weigh(client);
      }
    }
    storage.settings().takeNotice(KernelStorage.LOCAL_PLAYER).ifPresent(log::notice);
    if (round % ROUNDS_PER_BACKUP == 0 && !backingUp.getAndSet(true)) {
      Thread.ofPlatform().name("backup").daemon().start(this::backUpIfDue);
    }
  }

  private static boolean isTurnOf(Client client, int round, int every) {
    return Math.floorMod(client.hashCode() + round, every) == 0;
  }

  /** A game that goes on and on must not outgrow the limit that holds at each start. */
  private void weigh(Client client) {
    try {
      quota.requireRoom(client.player.id());
    } catch (Refusal refusal) {
      if (!(refusal instanceof StoreFailure)) {
        client.dismiss(Transport.Parting.REFUSED, refusal.getMessage());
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
