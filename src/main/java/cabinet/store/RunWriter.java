package cabinet.store;

import cabinet.api.Outcome;
import cabinet.kernel.Birth;
import cabinet.kernel.Claim;
import cabinet.kernel.Move;
import cabinet.kernel.Progress;
import cabinet.kernel.Ranking;
import cabinet.kernel.Recording;
import cabinet.kernel.Snapshot;
import cabinet.kernel.Store;
import cabinet.kernel.Tally;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes runs and their recordings, inside one transaction. */
final class RunWriter implements Store.Writer {
  private final Sql sql;

  private final long generation;
  private boolean milestone;

  RunWriter(Sql sql) {
    this.sql = sql;
    generation = Metadata.of(sql).generation();
  }

  /** Whether a run has begun or been put down, which is too much to leave riding on the log. */
  boolean hasMilestone() {
    return milestone;
  }

  @Override
  public Optional<Claim> create(Birth birth) {
    if (sql.number("SELECT count(*) FROM players WHERE id = ?", birth.player()) == 0) {
      return Optional.empty();
    }
    milestone = true;
    long now = System.currentTimeMillis();
    long pid =
        sql.number(
            "UPDATE players SET next_pid = next_pid + 1 WHERE id = ? RETURNING next_pid - 1",
            birth.player());
    long run =
        sql.number(
            """
            INSERT INTO runs (player, pid, game, table_key, table_label, holder, started_at, ranking)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id\
            """,
            birth.player(),
            pid,
            birth.game(),
            birth.table().key(),
            birth.table().label(),
            Holder.SELF,
            now,
            (isRetry(birth) ? Ranking.RETRIED : Ranking.RANKED).name());
    for (long foreseen : birth.foresees()) {
      sql.update(
          "UPDATE runs SET ranking = 'FORKED' WHERE player = ? AND pid = ? AND ranking = 'RANKED' AND state IN ('PLAYING', 'KILLED')",
          birth.player(),
          foreseen);
    }
    Recording past = birth.past();
    sql.update("INSERT INTO setups (run, data) VALUES (?, ?)", run, past.setup());
    record(run, past.parts(), past.snapshots(Long.MAX_VALUE), past.moves(0, Long.MAX_VALUE));
    return Optional.of(new Claim(generation, run, now, pid, 0));
  }

  /** Counts a try at a daily table from its start, so that giving one up does not undo it. */
  private boolean isRetry(Birth birth) {
    return birth.table().isDaily()
        && 0
            == sql.update(
                "INSERT OR IGNORE INTO daily_tries (player, game, table_key) VALUES (?, ?, ?)",
                birth.player(),
                birth.game(),
                birth.table().key());
  }

  @Override
  public Optional<Claim> renew(Claim claim, long storedTicks) {
    boolean stands =
        claim.generation() == generation
            || 0
                < sql.number(
                    "SELECT count(*) FROM runs WHERE id = ?1 AND started_at = ?2 AND (epoch > ?3 OR (epoch = ?3 AND ticks = ?4))",
                    claim.run(),
                    claim.startedAt(),
                    claim.epoch(),
                    storedTicks);
    return stands
        ? Optional.of(
            new Claim(generation, claim.run(), claim.startedAt(), claim.pid(), claim.epoch()))
        : Optional.empty();
  }

  @Override
  public void release(Claim claim) {
    sql.update(
        "UPDATE runs SET holder = '' WHERE id = ? AND started_at = ? AND epoch = ?",
        claim.run(),
        claim.startedAt(),
        claim.epoch());
  }

  @Override
  public void tell(long player, String notice) {
    new Notices(sql).post(player, notice);
  }

  @Override
  public boolean append(Claim claim, Progress progress) {
    if (claim.generation() != generation || !updateSummary(claim, progress)) {
      return false;
    }
    milestone |= progress.release();
    long run = claim.run();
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
    progress.lessons().forEach(new LessonWriter(sql, run)::write);
    if (progress.tally().outcome() != Outcome.PLAYING) {
      new Pruner(sql)
          .dropRecordings(
              sql.number("SELECT player FROM runs WHERE id = ?", run), Pruner.LATEST_KEPT);
    }
    return true;
  }

  private void record(
      long run, Map<String, byte[]> parts, List<Snapshot> snapshots, List<Move> moves) {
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
    for (Move move : moves) {
      sql.update(
          "INSERT OR REPLACE INTO moves (run, tick, data) VALUES (?, ?, ?)",
          run,
          move.tick(),
          move.data());
    }
  }

  private boolean updateSummary(Claim claim, Progress progress) {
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
            progress.release() ? Holder.NOBODY : Holder.SELF,
            System.currentTimeMillis(),
            claim.run(),
            claim.epoch());
  }
}
