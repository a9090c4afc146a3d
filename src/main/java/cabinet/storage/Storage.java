package cabinet.storage;

import cabinet.accounts.AccountStore;
import cabinet.accounts.LinkCodeStore;
import cabinet.accounts.RateLimitStore;
import cabinet.kernel.KernelStorage;
import cabinet.learning.PupilStore;

/** Everything that is kept, by subject. Hosts that shared one of these would share all of it. */
public interface Storage extends KernelStorage, AutoCloseable {
  AccountStore accounts();

  LinkCodeStore linkCodes();

  RateLimitStore rateLimits();

  PupilStore pupils(long player);

  /** Brings older or restored saves up to date now, and costs nothing if there are none. */
  void upgrade();

  /** From now on, refuses any other database that turns up in this one's place. */
  void pin();

  /** Takes an automatic backup, if one is due. */
  void backUpIfDue();

  @Override
  void close();
}
