package cabinet.storage.sqlite;

import cabinet.api.Outcome;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Recording;
import cabinet.engine.recording.Snapshot;
import cabinet.engine.recording.Tally;
import cabinet.engine.recording.TickCommands;
import cabinet.kernel.saving.Lease;
import cabinet.kernel.saving.NewRun;
import cabinet.kernel.saving.Progress;
import cabinet.kernel.saving.RunStore;
import cabinet.storage.sqlite.database.Metadata;
import cabinet.storage.sqlite.database.Notices;
import cabinet.storage.sqlite.database.Sql;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes runs and their recordings, inside one transaction. */
final class RunWriter implements RunStore.Writer {
  /** Stores the records that games give to keep, in tables of its own. */
  interface RecordKeeper {
    void write(Sql sql, long run, Record entry);
  }

  private final Sql sql;
  private final RecordKeeper keeper;

  private final long generation;
  private boolean milestone;

  RunWriter(Sql sql, RecordKeeper keeper) {
    this.sql = sql;
    this.keeper = keeper;
    generation = Metadata.of(sql).generation();
  }

  /** Whether a run has begun or been put down, which is too much to leave riding on the log. */
  boolean hasMilestone() {
    return milestone;
  }

  @Override
  public Optional<Lease> create(NewRun newRun) {
    if (sql.number("SELECT count(*) FROM players WHERE id = ?", newRun.player()) == 0) {
      return Optional.empty();
    }
    milestone = true;
    long now = System.currentTimeMillis();
    long pid =
        sql.number(
            "UPDATE players SET next_pid = next_pid + 1 WHERE id = ? RETURNING next_pid - 1",
            newRun.player());
    long run =
        sql.number(
            """
            INSERT INTO runs (player, pid, game, table_key, table_label, holder, started_at, ranking)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id\
            """,
            newRun.player(),
            pid,
            newRun.game(),
            newRun.table().key(),
            newRun.table().label(),
            LeaseHolder.SELF,
            now,
            (isRetry(newRun) ? Ranking.RETRIED : Ranking.RANKED).name());
    for (long foreseen : newRun.foresees()) {
      sql.update(
          "UPDATE runs SET ranking = 'FORKED' WHERE player = ? AND pid = ? AND ranking = 'RANKED' AND state IN ('PLAYING', 'KILLED')",
          newRun.player(),
          foreseen);
    }
    Recording past = newRun.past();
    sql.update("INSERT INTO setups (run, data) VALUES (?, ?)", run, past.setup());
    record(run, past.parts(), past.snapshots(Long.MAX_VALUE), past.moves(0, Long.MAX_VALUE));
    return Optional.of(new Lease(generation, run, now, pid, 0));
  }

  /** Counts a try at a daily table from its start, so that giving one up does not undo it. */
  private boolean isRetry(NewRun newRun) {
    return newRun.table().isDaily()
        && 0
            == sql.update(
                "INSERT OR IGNORE INTO daily_tries (player, game, table_key) VALUES (?, ?, ?)",
                newRun.player(),
                newRun.game(),
                newRun.table().key());
  }

  @Override
  public Optional<Lease> renew(Lease lease, long storedTicks) {
    // A copy of a database has its generation, so the run's own row is always asked.
    boolean stands =
        sql.first(
                "SELECT started_at = ?2 AND (epoch > ?3 OR (epoch = ?3 AND ticks = ?4)) FROM runs WHERE id = ?1",
                row -> row.getBoolean(1),
                lease.run(),
                lease.startedAt(),
                lease.epoch(),
                storedTicks)
            .orElseGet(() -> wasErased(lease));
    return stands
        ? Optional.of(
            new Lease(generation, lease.run(), lease.startedAt(), lease.pid(), lease.epoch()))
        : Optional.empty();
  }

  /** A run that this very database once had, and has no more, must not be saved anew. */
  private boolean wasErased(Lease lease) {
    return lease.generation() == generation
        && 0
            < sql.number(
                "SELECT count(*) FROM sqlite_sequence WHERE name = 'runs' AND seq >= ?",
                lease.run());
  }

  @Override
  public void release(Lease lease) {
    sql.update(
        "UPDATE runs SET holder = '' WHERE id = ? AND started_at = ? AND epoch = ?",
        lease.run(),
        lease.startedAt(),
        lease.epoch());
  }

  @Override
  public void tell(long player, String notice) {
    new Notices(sql).post(player, notice);
  }

  @Override
  public boolean append(Lease lease, Progress progress) {
    if (lease.generation() != generation || !updateSummary(lease, progress)) {
      return false;
    }
    milestone |= progress.release();
    long run = lease.run();
    progress
        .cutAt()
        .ifPresent(ticks -> {
          sql.update("DELETE FROM moves WHERE run = ? AND tick >= ?", run, ticks);
          sql.update("DELETE FROM snapshots WHERE run = ? AND tick > ?", run, ticks);
        });
    record(run, progress.parts(), progress.snapshot().stream().toList(), progress.moves());
    progress
        .preview()
        .ifPresent(preview ->
            sql.update("INSERT OR REPLACE INTO previews (run, data) VALUES (?, ?)", run, preview));
    progress.records().forEach(keep -> keeper.write(sql, run, keep.entry()));
    if (progress.tally().outcome() != Outcome.PLAYING) {
      new Pruner(sql)
          .dropRecordings(
              sql.number("SELECT player FROM runs WHERE id = ?", run), Pruner.LATEST_KEPT);
    }
    return true;
  }

  private void record(
      long run, Map<String, byte[]> parts, List<Snapshot> snapshots, List<TickCommands> moves) {
    parts.forEach((digest, data) ->
        sql.update(
            "INSERT OR REPLACE INTO parts (run, digest, data) VALUES (?, ?, ?)",
            run,
            digest,
            data));
    for (Snapshot snapshot : snapshots) {
      sql.update(
          "INSERT OR REPLACE INTO snapshots (run, tick, format, rules, data) VALUES (?, ?, ?, ?, ?)",
          run,
          snapshot.tick(),
          snapshot.format(),
          snapshot.rules(),
          snapshot.data());
    }
    for (TickCommands move : moves) {
      sql.update(
          "INSERT OR REPLACE INTO moves (run, tick, data) VALUES (?, ?, ?)",
          run,
          move.tick(),
          move.data());
    }
  }

  private boolean updateSummary(Lease lease, Progress progress) {
    Tally tally = progress.tally();
    return 1
        == sql.update(
            """
            UPDATE runs SET rules = ?1, ticks = ?2, played_ms = ?3, score = ?4, state = ?5,
              ranking = iif(?6 = 'RANKED', ranking, ?6), holder = ?7, played_at = ?8,
              played_order = (SELECT commits FROM metadata)
            WHERE id = ?9 AND epoch = ?10\
            """,
            progress.rules(),
            tally.ticks(),
            tally.playedMillis(),
            tally.score(),
            tally.outcome().name(),
            tally.ranking().name(),
            progress.release() ? LeaseHolder.NOBODY : LeaseHolder.SELF,
            System.currentTimeMillis(),
            lease.run(),
            lease.epoch());
  }
}
