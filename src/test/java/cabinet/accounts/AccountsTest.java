package cabinet.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Text;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.memory.MemoryLinkCodes;
import cabinet.storage.memory.MemoryRateLimits;
import cabinet.storage.sqlite.SqliteStorage;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccountsTest {
  private final AtomicLong now = new AtomicLong();
  private Storage storage;
  private Accounts accounts;
  private long ada;

  @BeforeEach
  void join(@TempDir Path home) {
    storage = new SqliteStorage(new DataFolder(home));
    accounts =
        new Accounts(
            storage.accounts(),
            new MemoryLinkCodes(now::get),
            new MemoryRateLimits(now::get),
            10,
            _ -> false);
    ada = accounts.identify(Optional.of(Credential.of(Credential.Kind.KEY, "ada")), "Ada").id();
  }

  @AfterEach
  void leave() {
    storage.close();
  }

  @Test
  void aLinkCodeWorksOnceAndBriefly() {
    String once = accounts.newLinkCode(ada);
    assertThat(accounts.ownerOf(once.toUpperCase(Locale.ROOT), 0, "a").player().name())
        .isEqualTo("Ada");
    assertThatThrownBy(() -> accounts.ownerOf(once, 0, "a")).hasMessageContaining("used");
    String late = accounts.newLinkCode(ada);
    now.addAndGet(Accounts.LINK_LIFE.plusSeconds(1).toNanos());
    assertThatThrownBy(() -> accounts.ownerOf(late, 0, "a")).hasMessageContaining("too old");
  }

  @Test
  void triesAreRationedByAddressAndInAll() {
    String code = Accounts.newPersonalCode(storage.accounts(), ada);
    IntStream.range(0, 60).forEach(_ -> accounts.ownerOf(code, 0, "a"));
    assertThatThrownBy(() -> accounts.ownerOf(code, 0, "a")).hasMessageContaining("Too many codes");
    IntStream.range(0, 240).forEach(i -> accounts.ownerOf(code, 0, "b" + i));
    assertThatThrownBy(() -> accounts.ownerOf(code, 0, "c")).hasMessageContaining("Too many codes");
    assertThat(
            new HashSet<>(
                List.of(Text.resource(SignInCodes.class, "words.txt").strip().split("\\s+", -1))))
        .hasSizeGreaterThanOrEqualTo(256);
  }
}
