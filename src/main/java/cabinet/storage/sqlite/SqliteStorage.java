package cabinet.storage.sqlite;

import cabinet.accounts.AccountStore;
import cabinet.accounts.LinkCodeStore;
import cabinet.accounts.RateLimitStore;
import cabinet.kernel.SettingsStore;
import cabinet.kernel.ranking.ScoreStore;
import cabinet.kernel.saving.RunStore;
import cabinet.learning.PupilStore;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.memory.MemoryLinkCodes;
import cabinet.storage.memory.MemoryRateLimits;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Schema;

/** Storage in one SQLite file. Making one is free: the file opens at the first call. */
public final class SqliteStorage implements Storage {
  private final Database database;
  private final LinkCodeStore linkCodes = new MemoryLinkCodes(System::nanoTime);
  private final RateLimitStore rateLimits = new MemoryRateLimits(System::nanoTime);

  public SqliteStorage(DataFolder folder) {
    database = new Database(folder, Schema.CURRENT);
  }

  @Override
  public RunStore runs() {
    return new SqliteRunStore(
        database, (sql, run, entry) -> new AnswerWriter(sql, run).write(entry));
  }

  @Override
  public ScoreStore scores() {
    return new SqliteScoreStore(new Summaries(database));
  }

  @Override
  public SettingsStore settings() {
    return new SqliteSettingsStore(database);
  }

  @Override
  public AccountStore accounts() {
    return new SqliteAccountStore(database);
  }

  @Override
  public LinkCodeStore linkCodes() {
    return linkCodes;
  }

  @Override
  public RateLimitStore rateLimits() {
    return rateLimits;
  }

  @Override
  public PupilStore pupils(long player) {
    return new SqlitePupilStore(database, player);
  }

  @Override
  public boolean inspect(Depth depth) {
    return database.inspect(depth);
  }

  @Override
  public boolean isDamaged(Depth depth) {
    return database.isDamaged(depth);
  }

  @Override
  public void upgrade() {
    database.upgrade();
  }

  @Override
  public void pin() {
    database.pin();
  }

  @Override
  public void backUpIfDue() {
    database.backUpIfDue();
  }

  @Override
  public void close() {
    database.close();
  }
}
