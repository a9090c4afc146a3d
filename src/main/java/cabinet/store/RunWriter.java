package cabinet.store;

import cabinet.kernel.Birth;
import cabinet.kernel.Claim;
import cabinet.kernel.Move;
import cabinet.kernel.Progress;
import cabinet.kernel.Snapshot;
import cabinet.kernel.Store;
import cabinet.kernel.Tally;

/** Writes runs and their recordings, inside one transaction. */
final class RunWriter implements Store.Writer {
  private final Sql sql;

  RunWriter(Sql sql) {
    this.sql = sql;
  }

  @Override
  public Claim create(Birth birth) {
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
    sql.update("INSERT INTO setups (run, data) VALUES (?, ?)", run, birth.setup());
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
    progress
        .parts()
        .forEach((digest, data) ->
            sql.update(
                "INSERT OR REPLACE INTO parts (run, digest, data) VALUES (?, ?, ?)",
                run,
                digest,
                data));
    for (Move move : progress.moves()) {
      sql.update(
          "INSERT INTO moves (run, tick, data) VALUES (?, ?, ?)", run, move.tick(), move.data());
    }
    progress
        .checkpoint()
        .ifPresent(checkpoint -> {
          Snapshot snapshot = checkpoint.snapshot();
          sql.update(
              "INSERT OR REPLACE INTO snapshots (run, tick, format, rules, data) VALUES (?, ?, ?, ?, ?)",
              run,
              snapshot.tick(),
              snapshot.format(),
              snapshot.rules(),
              snapshot.data());
          sql.update(
              "INSERT OR REPLACE INTO previews (run, data) VALUES (?, ?)",
              run,
              checkpoint.preview());
        });
    progress.lessons().forEach(new LessonWriter(sql, run)::write);
    return true;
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
