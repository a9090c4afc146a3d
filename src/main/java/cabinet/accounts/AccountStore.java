package cabinet.accounts;

import cabinet.kernel.saving.StoreFailure;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Every player of a store, and their credentials. Any call may throw {@link StoreFailure}. */
public interface AccountStore {
  List<Player> players();

  Optional<Player> find(long id);

  Optional<Player> find(Credential credential);

  /** Those of the given players who are still there, and not banned. */
  Set<Long> admitted(Collection<Long> ids);

  /** Adds a player: a member with the given credential, or with none a guest. */
  Player add(String name, Optional<Credential> credential);

  void noteSeen(long id);

  void rename(long id, String name);

  void setStanding(long id, Player.Standing standing);

  /** Erases a player and all that is theirs. */
  void delete(long id);

  /**
   * Makes a credential prove this player, whoever it proved before. A code replaces the last one.
   */
  void grant(long id, Credential credential);

  void revoke(Credential credential);

  /** The kind of each of a player's credentials. */
  List<Credential.Kind> credentialsOf(long id);

  /** Gives one player's runs, pupils, keys and browsers to another, and erases the first. */
  void merge(long from, long into);

  /** A secret of the host's, made the first time that it is asked for. */
  byte[] secret(String name, Supplier<byte[]> maker);
}
