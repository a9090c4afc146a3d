package cabinet.storage.sqlite.repair;

import cabinet.api.Text;
import cabinet.kernel.KernelStorage;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.backup.AutomaticBackups;
import cabinet.storage.sqlite.backup.BackupFile;
import cabinet.storage.sqlite.database.CommitMarker;
import cabinet.storage.sqlite.database.Counts;
import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.FolderLock;
import cabinet.storage.sqlite.database.Metadata;
import cabinet.storage.sqlite.database.Notices;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;

/**
 * Builds a new database from what is left of a damaged one, and from an automatic backup. The
 * damaged file is kept. The caller holds {@link FolderLock#DATABASE}.
 */
public record DatabaseRepair(DataFolder folder, Schema schema) {
  private static final String DRAFT = "repaired.db";

  /** Says whether there was damage still, since another process may have come first. */
  public boolean runIfNeeded() throws IOException {
    if (!isUnfinished() && !isDamaged()) {
      return false;
    }
    run();
    return true;
  }

  public boolean isUnfinished() {
    return patient().exists();
  }

  /**
   * The file is moved first, which stops everybody's writes to it. A crash leaves work to finish.
   */
  public void run() throws IOException {
    DatabaseFile live = folder.database();
    DatabaseFile kept = folder.aside("damaged");
    if (!isUnfinished() || !live.exists()) {
      live.moveTo(patient());
      DatabaseFile draft = new DatabaseFile(folder.path().resolve(DRAFT));
      try {
        rebuild(draft, kept.path().getFileName().toString());
        CommitMarker.delete(folder);
        draft.moveTo(live);
      } catch (IOException | RuntimeException e) {
        patient().moveTo(live);
        throw e;
      } finally {
        draft.delete();
      }
    }
    patient().moveTo(kept);
  }

  /** Gives up on an unfinished repair, and keeps its file. */
  public void abandon() throws IOException {
    patient().moveTo(folder.aside("damaged"));
  }

  private DatabaseFile patient() {
    return new DatabaseFile(folder.path().resolve("repairing.db"));
  }

  private boolean isDamaged() throws IOException {
    DatabaseFile live = folder.database();
    if (!live.exists()) {
      return false;
    }
    if (live.header().filter(header -> !header.isSound()).isPresent()) {
      return true;
    }
    try (Sql sql = live.connect()) {
      return new Inspection(schema, sql).findsDamage(KernelStorage.Depth.EVERYTHING);
    } catch (Sql.Failure failure) {
      if (failure.obstacle().isPresent()) {
        throw failure;
      }
      return true;
    }
  }

  private void rebuild(DatabaseFile draft, String keptAs) throws IOException {
    try (PageFile damaged = new PageFile(patient())) {
      // Sealed rows are known for certain, so the latest version is tried first.
      for (int version = schema.version(); ; version--) {
        draft.delete();
        folder.privateFile(DRAFT);
        try (Sql sql = draft.connectToDraft()) {
          Salvage.Yield read = new Salvage(schema, damaged).into(sql, version);
          if (read != Salvage.Yield.NOTHING || version == Schema.UNSEALED) {
            Optional<Metadata> own =
                version > Schema.UNSEALED ? Metadata.find(sql) : Optional.empty();
            schema.migrate(sql, schema.version());
            if (own.isEmpty()) {
              sql.script("DELETE FROM metadata");
            }
            complete(sql, own, read == Salvage.Yield.ALL, keptAs);
            return;
          }
        }
      }
    }
  }

  private void complete(Sql sql, Optional<Metadata> own, boolean allRead, String keptAs)
      throws IOException {
    Optional<CommitMarker> marker =
        CommitMarker.read(folder).filter(last -> own.map(last::isAheadOf).orElse(true));
    Optional<Counts> before = marker.map(CommitMarker::counts).or(() -> own.map(Metadata::counts));
    Optional<AutomaticBackups.Copy> backup = soundBackup(own);
    long putBack = backup.map(copy -> new BackupMerge(sql).from(copy.path())).orElse(0L);
    sql.script("BEGIN");
    Reconciliation rows = new Reconciliation(sql);
    int nameless = rows.replaceOwners();
    rows.dropWhatCannotBeUsed();
    long orphans = rows.countOrphanedRuns();
    rows.dropOrphans();
    Counts recovered = rows.recount();
    Counts lost = before.map(counts -> counts.beyond(recovered)).orElse(new Counts(orphans, 0, 0));
    boolean whole = lost.isNothing() && putBack == 0 && marker.isEmpty();
    String notice =
        "The saves file was damaged. Recovered: "
            + recovered.inWords()
            + (putBack > 0
                ? " ("
                    + putBack
                    + " as of the backup of "
                    + LocalDate.ofInstant(backup.orElseThrow().made(), ZoneId.systemDefault())
                    + ")"
                : "")
            + ". Lost: "
            + lost.inWords()
            + (nameless > 0 ? ", " + Text.count(nameless, "name") : "")
            + (marker.isPresent() && own.isPresent() ? ", and the last moments of play" : "")
            + (allRead
                ? ""
                : before.isPresent()
                    ? ", and perhaps parts of replays"
                    : " that can be counted, and perhaps more")
            + ". The damaged file is kept as "
            + keptAs
            + ", and cabinet check tests every replay.";
    if (whole && allRead) {
      new Notices(sql).post(KernelStorage.LOCAL_PLAYER, notice);
    } else {
      Metadata.countLoss(sql);
      new Notices(sql).postLoss(notice);
    }
    if (!whole) {
      Metadata.beginGeneration(sql);
    }
    sql.script("COMMIT");
  }

  private Optional<AutomaticBackups.Copy> soundBackup(Optional<Metadata> own) throws IOException {
    for (AutomaticBackups.Copy copy : new AutomaticBackups(folder, schema).inUse()) {
      if (new BackupFile(folder, schema, copy.path()).isSound()) {
        try (Sql sql = new DatabaseFile(copy.path()).connectToRead()) {
          if (own.stream().allMatch(ours -> ours.lineage() == Metadata.of(sql).lineage())) {
            return Optional.of(copy);
          }
        }
      }
    }
    return Optional.empty();
  }
}
