package cabinet.storage.memory;

import cabinet.accounts.Credential;
import cabinet.accounts.LinkCodeStore;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Link codes in this process alone. */
public final class MemoryLinkCodes implements LinkCodeStore {
  private record Offer(long player, long endsAt) {}

  private final LongSupplier clock;
  private final Map<Credential, Offer> offers = new HashMap<>();

  /** A store on a clock that counts nanoseconds. */
  public MemoryLinkCodes(LongSupplier clock) {
    this.clock = clock;
  }

  @Override
  public synchronized void offer(Credential code, long player, Duration life) {
    offers.values().removeIf(offer -> offer.player() == player || isStale(offer));
    offers.put(code, new Offer(player, clock.getAsLong() + life.toNanos()));
  }

  @Override
  public synchronized Optional<Long> find(Credential code) {
    return Optional.ofNullable(offers.get(code))
        .filter(offer -> !isStale(offer))
        .map(Offer::player);
  }

  @Override
  public synchronized Optional<Long> redeem(Credential code) {
    Optional<Long> player = find(code);
    offers.remove(code);
    return player;
  }

  private boolean isStale(Offer offer) {
    return clock.getAsLong() - offer.endsAt() > 0;
  }
}
