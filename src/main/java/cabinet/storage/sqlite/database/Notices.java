package cabinet.storage.sqlite.database;

import cabinet.kernel.KernelStorage;
import java.util.Optional;

/** What players have yet to be told of their saves. It waits in the database until they come. */
public record Notices(Sql sql) {
  public static final String SETTING = "notice";

  public void post(long player, String text) {
    sql.update(
        """
        REPLACE INTO settings (player, name, value)
        SELECT id, ?2, coalesce((
          SELECT iif(instr(value, ?3), value, value || ' ' || ?3) FROM settings
          WHERE player = id AND name = ?2), ?3)
        FROM players WHERE id = ?1\
        """,
        player,
        SETTING,
        text);
  }

  /** Tells the folder's owner the details, and a host's players that they may be affected. */
  public void postLoss(String details) {
    post(KernelStorage.LOCAL_PLAYER, details);
    sql.list(
            "SELECT id FROM players WHERE id <> ?",
            row -> row.getLong(1),
            KernelStorage.LOCAL_PLAYER)
        .forEach(player ->
            post(player, "The host's saves were damaged, so some of your play may be missing."));
  }

  public Optional<String> find(long player) {
    return sql
        .texts("SELECT value FROM settings WHERE player = ? AND name = ?", player, SETTING)
        .stream()
        .findFirst();
  }

  public Optional<String> take(long player) {
    Optional<String> notice = find(player);
    sql.update("DELETE FROM settings WHERE player = ? AND name = ?", player, SETTING);
    return notice;
  }
}
