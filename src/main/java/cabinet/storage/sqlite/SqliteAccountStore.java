package cabinet.storage.sqlite;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.accounts.SignIn;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The tables of players and credentials. */
record SqliteAccountStore(Database database) implements AccountStore {
  private static final String CURRENT = "(ends_at = 0 OR ends_at > 1000 * unixepoch())";
  private static final String PLAYERS =
      "SELECT id, name, standing, players.seen_at, players.seal IS players.expected FROM players ";

  @Override
  public List<Player> players() {
    return database.read(sql -> sql.list(PLAYERS + "ORDER BY id", SqliteAccountStore::player));
  }

  @Override
  public Optional<Player> find(long id) {
    return database.read(
        sql -> sql.first(PLAYERS + "WHERE id = ?", SqliteAccountStore::player, id));
  }

  @Override
  public Optional<Player> find(Credential credential) {
    return database.read(sql ->
        sql.first(
            PLAYERS
                + "JOIN credentials ON player = id WHERE kind = ? AND digest = ? AND "
                + CURRENT,
            SqliteAccountStore::player,
            credential.kind().name(),
            credential.digest()));
  }

  @Override
  public Map<Long, Player> admitted(Collection<Long> ids) {
    return database
        .read(sql ->
            sql.list(
                PLAYERS + "WHERE id IN (SELECT value FROM json_each(?)) AND standing <> 'BANNED'",
                SqliteAccountStore::player,
                ids.toString()))
        .stream()
        .collect(Collectors.toMap(Player::id, player -> player));
  }

  @Override
  public Player add(String name, Optional<Credential> credential) {
    Player.Standing standing =
        credential.isPresent() ? Player.Standing.MEMBER : Player.Standing.GUEST;
    long id =
        database.write(sql -> {
          // Two first connections with one key may arrive together, and must become one player.
          Optional<Long> known =
              credential.flatMap(proof ->
                  sql.first(
                      "SELECT player FROM credentials WHERE kind = ? AND digest = ?",
                      row -> row.getLong(1),
                      proof.kind().name(),
                      proof.digest()));
          long player =
              known.orElseGet(() ->
                  sql.number(
                      "INSERT INTO players (name, standing, seen_at) VALUES (?, ?, ?) RETURNING id",
                      name,
                      standing.name(),
                      System.currentTimeMillis()));
          credential.ifPresent(proof -> grant(sql, player, SignIn.lasting(proof, "")));
          return player;
        });
    return find(id).orElseThrow();
  }

  @Override
  public void noteSeen(Credential credential, String label) {
    long now = System.currentTimeMillis();
    database.write(sql ->
        sql.first(
                "UPDATE credentials SET seen_at = ?, label = ? WHERE kind = ? AND digest = ? RETURNING player",
                row -> row.getLong(1),
                now,
                label,
                credential.kind().name(),
                credential.digest())
            .map(player -> sql.update("UPDATE players SET seen_at = ? WHERE id = ?", now, player)));
  }

  @Override
  public void rename(long id, String name) {
    update("UPDATE players SET name = ? WHERE id = ?", name, id);
  }

  @Override
  public void setStanding(long id, Player.Standing standing) {
    database.writeForGood(sql -> {
      sql.update(
          "UPDATE credentials SET banned = ? WHERE player = ?",
          standing == Player.Standing.BANNED,
          id);
      return sql.update("UPDATE players SET standing = ? WHERE id = ?", standing.name(), id);
    });
  }

  @Override
  public void delete(long id) {
    Function<Sql, Integer> deletion = sql -> sql.update("DELETE FROM players WHERE id = ?", id);
    // No backup has a guest, and a host sees many of them.
    if (find(id).filter(player -> player.standing() == Player.Standing.GUEST).isPresent()) {
      database.write(deletion);
    } else {
      database.writeForGood(deletion);
    }
  }

  @Override
  public void grant(long id, SignIn signIn) {
    database.writeForGood(sql -> grant(sql, id, signIn));
  }

  private static int grant(Sql sql, long id, SignIn signIn) {
    Credential credential = signIn.credential();
    sql.update("DELETE FROM credentials WHERE player = ? AND NOT " + CURRENT, id);
    sql.update(
        "DELETE FROM credentials WHERE player = ? AND kind = 'CODE' AND kind = ?",
        id,
        credential.kind().name());
    revoke(sql, credential);
    return sql.update(
        "INSERT INTO credentials (kind, digest, label, seen_at, ends_at, player, banned) SELECT ?, ?, ?, ?, ?, id, standing = 'BANNED' FROM players WHERE id = ?",
        credential.kind().name(),
        credential.digest(),
        signIn.label(),
        signIn.lastSeen().toEpochMilli(),
        signIn.endsAt().map(Instant::toEpochMilli).orElse(0L),
        id);
  }

  @Override
  public void revoke(Credential credential) {
    database.writeForGood(sql -> revoke(sql, credential));
  }

  private static int revoke(Sql sql, Credential credential) {
    return sql.update(
        "DELETE FROM credentials WHERE kind = ? AND digest = ?",
        credential.kind().name(),
        credential.digest());
  }

  @Override
  public List<SignIn> signInsOf(long id) {
    return database.read(sql ->
        sql.list(
            "SELECT kind, digest, label, seen_at, ends_at FROM credentials WHERE player = ? AND "
                + CURRENT
                + " ORDER BY seen_at DESC",
            row ->
                new SignIn(
                    new Credential(Credential.Kind.valueOf(row.getString(1)), row.getString(2)),
                    row.getString(3),
                    Instant.ofEpochMilli(row.getLong(4)),
                    Optional.of(row.getLong(5)).filter(end -> end != 0).map(Instant::ofEpochMilli)),
            id));
  }

  @Override
  public void merge(long from, long into) {
    database.writeForGood(sql -> {
      // A backup may be from before that player came.
      sql.update("INSERT OR IGNORE INTO players (id, name) VALUES (?1, 'player-' || ?1)", into);
      // One person has one first try.
      sql.update(
          """
          UPDATE runs SET ranking = 'RETRIED' WHERE player = ?1 AND ranking = 'RANKED'
            AND (game, table_key) IN (SELECT game, table_key FROM daily_tries WHERE player = ?2)\
          """,
          from,
          into);
      sql.update(
          "INSERT OR IGNORE INTO daily_tries (player, game, table_key) SELECT ?2, game, table_key FROM daily_tries WHERE player = ?1",
          from,
          into);
      sql.update(
          "UPDATE runs SET player = ?2, pid = pid + (SELECT next_pid FROM players WHERE id = ?2) WHERE player = ?1",
          from,
          into);
      sql.update(
          "UPDATE players SET next_pid = next_pid + (SELECT next_pid FROM players WHERE id = ?1) WHERE id = ?2",
          from,
          into);
      sql.update("UPDATE OR IGNORE pupils SET player = ?2 WHERE player = ?1", from, into);
      // A pupil whose name is taken keeps a record of their own, under a name that is not. Their
      // saves find it by its key.
      sql.update(
          """
          UPDATE pupils SET player = ?2, name = name || ' ' || id, folded_name = folded_name || ' ' || id,
            key = iif(key IN (SELECT key FROM pupils WHERE player = ?2), random(), key)
          WHERE player = ?1\
          """,
          from,
          into);
      sql.update("UPDATE credentials SET player = ?2 WHERE player = ?1", from, into);
      return sql.update("DELETE FROM players WHERE id = ?", from);
    });
  }

  @Override
  public byte[] secret(String name, Supplier<byte[]> maker) {
    Function<Sql, Optional<byte[]>> stored =
        sql -> sql.first("SELECT data FROM secrets WHERE name = ?", row -> row.getBytes(1), name);
    return database
        .read(stored)
        .orElseGet(() ->
            database.write(sql -> {
              sql.update(
                  "INSERT OR IGNORE INTO secrets (name, data) VALUES (?, ?)", name, maker.get());
              return stored.apply(sql).orElseThrow();
            }));
  }

  private void update(String statement, Object... values) {
    database.write(sql -> sql.update(statement, values));
  }

  private static Player player(ResultSet row) throws SQLException {
    Sql.requireSealed(row, 5);
    return new Player(
        row.getLong(1),
        row.getString(2),
        Player.Standing.valueOf(row.getString(3)),
        Instant.ofEpochMilli(row.getLong(4)));
  }
}
