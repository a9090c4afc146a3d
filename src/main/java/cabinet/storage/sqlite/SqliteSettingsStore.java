package cabinet.storage.sqlite;

import cabinet.kernel.SettingsStore;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Notices;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table of settings. */
record SqliteSettingsStore(Database database) implements SettingsStore {
  @Override
  public Map<String, String> settings(long player) {
    return database
        .read(sql ->
            sql.list(
                "SELECT name, value FROM settings WHERE player = ?",
                row -> Map.entry(row.getString(1), row.getString(2)),
                player))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Override
  public void remember(long player, String name, String value) {
    database.write(sql ->
        sql.update(
            "INSERT OR REPLACE INTO settings (player, name, value) VALUES (?, ?, ?)",
            player,
            name,
            value));
  }

  /** A command that has not needed the saves does not open them for this. */
  @Override
  public Optional<String> takeNotice(long player) {
    if (!database.hasBeenOpened()
        || database.read(sql -> new Notices(sql).find(player)).isEmpty()) {
      return Optional.empty();
    }
    return database.write(sql -> new Notices(sql).take(player));
  }
}
