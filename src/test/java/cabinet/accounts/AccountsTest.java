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

  private void tryCode(String code, String address) {
    accounts.ownerOf(code, Optional.empty(), address);
  }

  @Test
  void aLinkCodeWorksOnceAndBriefly() {
    String once = accounts.newLinkCode(ada);
    SignIn device = SignIn.lasting(Credential.of(Credential.Kind.TOKEN, "phone"), "");
    Accounts.Handover move =
        new Accounts.Handover(Optional.empty(), Optional.empty(), device, false);
    assertThat(accounts.signIn(once.toUpperCase(Locale.ROOT), "a", move).name()).isEqualTo("Ada");
    assertThatThrownBy(() -> tryCode(once, "a")).hasMessageContaining("used");
    String late = accounts.newLinkCode(ada);
    now.addAndGet(Accounts.LINK_LIFE.plusSeconds(1).toNanos());
    assertThatThrownBy(() -> tryCode(late, "a")).hasMessageContaining("too old");
  }

  @Test
  void onlyWrongTriesAreRationedByAddressAndInAll() {
    String code = Accounts.newPersonalCode(storage.accounts(), ada);
    IntStream.range(0, 400).forEach(_ -> tryCode(code, "a"));
    IntStream.range(0, 60)
        .forEach(
            _ -> assertThatThrownBy(() -> tryCode("guess", "a")).hasMessageContaining("wrong"));
    assertThatThrownBy(() -> tryCode(code, "a")).hasMessageContaining("Too many codes");
    IntStream.range(0, 240)
        .forEach(
            i -> assertThatThrownBy(() -> tryCode("guess", "b" + i)).hasMessageContaining("wrong"));
    assertThatThrownBy(() -> tryCode(code, "c")).hasMessageContaining("Too many codes");
    assertThat(
            new HashSet<>(
                List.of(Text.resource(SignInCodes.class, "words.txt").strip().split("\\s+", -1))))
        .hasSizeGreaterThanOrEqualTo(256);
  }
}
