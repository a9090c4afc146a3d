package cabinet.accounts;

import cabinet.kernel.saving.StoreFailure;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Every player, and how they sign in. Any call may throw {@link StoreFailure}. */
public interface AccountStore {
  List<Player> players();

  Optional<Player> find(long id);

  /** The player whom a credential proves, unless its time is up. */
  Optional<Player> find(Credential credential);

  /** Those of the given players who are still there and not banned, by id. */
  Map<Long, Player> admitted(Collection<Long> ids);

  /** Adds a player: a member with the given credential, or with none a guest. */
  Player add(String name, Optional<Credential> credential);

  /** Notes that a credential is in use, and on which kind of device. */
  void noteSeen(Credential credential, String label);

  void rename(long id, String name);

  void setStanding(long id, Player.Standing standing);

  /** Erases a player and all that is theirs. */
  void delete(long id);

  /**
   * Makes a credential prove this player, whoever it proved before. A code replaces their others.
   */
  void grant(long id, SignIn signIn);

  default void grant(long id, Credential credential) {
    grant(id, SignIn.lasting(credential, ""));
  }

  void revoke(Credential credential);

  /** A player's sign-ins whose time is not up, the latest used first. */
  List<SignIn> signInsOf(long id);

  /** Gives one player's runs, pupils and sign-ins to another, and erases the first. */
  void merge(long from, long into);

  /** A secret of the host's, made the first time that it is asked for. */
  byte[] secret(String name, Supplier<byte[]> maker);
}
