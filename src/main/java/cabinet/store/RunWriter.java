package cabinet.store;

import cabinet.api.Outcome;
import cabinet.kernel.Birth;
import cabinet.kernel.Claim;
import cabinet.kernel.Move;
import cabinet.kernel.Progress;
import cabinet.kernel.Recording;
import cabinet.kernel.Snapshot;
import cabinet.kernel.Store;
import cabinet.kernel.Tally;
import java.util.List;
import java.util.Map;

/** Writes runs and their recordings, inside one transaction. */
final class RunWriter implements Store.Writer {
  private final Sql sql;

  RunWriter(Sql sql) {
    this.sql = sql;
  }

  @Override
  public Claim create(Birth birth) {
    if (sql.number("SELECT count(*) FROM players WHERE id = ?", birth.player()) == 0) {
      // The player has just been deleted. That must not fail a transaction that others share.
      return new Claim(-1, 0, 0);
    }
    long pid =
        sql.number(
            "UPDATE players SET next_pid = next_pid + 1 WHERE id = ? RETURNING next_pid - 1",
            birth.player());
    long run =
        sql.number(
            """
            INSERT INTO runs (player, pid, game, table_key, table_label, holder, started_at)
            VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id\
            """,
            birth.player(),
            pid,
            birth.game(),
            birth.table().key(),
            birth.table().label(),
            Holder.SELF,
            System.currentTimeMillis());
    Recording past = birth.past();
    sql.update("INSERT INTO setups (run, data) VALUES (?, ?)", run, past.setup());
    record(run, past.parts(), past.snapshots(Long.MAX_VALUE), past.moves(0, Long.MAX_VALUE));
    return new Claim(run, pid, 0);
  }

  @Override
  public boolean append(Claim claim, Progress progress) {
    if (!updateSummary(claim, progress)) {
      return false;
    }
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
          "INSERT INTO moves (run, tick, data) VALUES (?, ?, ?)", run, move.tick(), move.data());
    }
  }

  private boolean updateSummary(Claim claim, Progress progress) {
    Tally tally = progress.tally();
    return 1
        == sql.update(
            """
            UPDATE runs SET rules = ?, ticks = ?, played_ms = ?, score = ?, state = ?, ranking = ?,
              holder = ?, played_at = ?
            WHERE id = ? AND epoch = ?\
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
