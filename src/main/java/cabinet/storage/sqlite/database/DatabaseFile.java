package cabinet.storage.sqlite.database;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** A SQLite file, together with the log or journal beside it. */
public record DatabaseFile(Path path) {
  /** SQLite's name for this system's way of reaching files. */
  static final String SYSTEM = File.separatorChar == '/' ? "unix" : "win32";

  private static final List<String> SUFFIXES = List.of("", "-wal", "-shm", "-journal");
  private static final int PATIENCE_MILLIS = 5000;

  /** How many connections this process has to each file, by the file's identity. */
  private static final Map<Object, Integer> CONNECTIONS = new HashMap<>();

  public boolean exists() {
    return Files.exists(path);
  }

  public boolean isEmpty() {
    return path.toFile().length() == 0;
  }

  public Path log() {
    return sibling("-wal");
  }

  public boolean hasLog() {
    return log().toFile().length() > 0;
  }

  /** What tells the file from another that has been given its name, if it is there. */
  public Optional<Object> identity() {
    try {
      return Optional.of(
          Objects.requireNonNullElse(
              Files.readAttributes(path, BasicFileAttributes.class).fileKey(), path));
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  /**
   * The header, unless this process is connected to the file. Closing a file drops all of a
   * process's locks on it, SQLite's too.
   */
  public Optional<Header> header() throws IOException {
    synchronized (CONNECTIONS) {
      if (identity().filter(CONNECTIONS::containsKey).isPresent()) {
        return Optional.empty();
      }
      try (InputStream in = Files.newInputStream(path)) {
        return Optional.of(new Header(in.readNBytes(Header.BYTES)));
      }
    }
  }

  /** Commits are synced in full, which on macOS must be asked for, and erased rows are wiped. */
  public Sql connect() {
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    config.enforceForeignKeys(true);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    Sql sql = connect("", config);
    // The driver's own setting for this misspells it.
    sql.script("PRAGMA fullfsync = ON");
    return sql;
  }

  /** A connection to a draft, which is synced and moved into place as a whole or not at all. */
  public Sql connectToDraft() {
    Sql sql = connect();
    sql.script("PRAGMA journal_mode = MEMORY");
    return sql;
  }

  /** A connection that makes and changes no file, and so works on a full or read-only disk. */
  public Sql connectToRead() {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(true);
    if (!hasLog()) {
      return connect("?mode=ro&immutable=1", config);
    }
    if (Files.exists(sibling("-shm"))) {
      return connect("?mode=ro&readonly_shm=1", config);
    }
    // With no index of the log, nobody else is here, and one who is alone keeps it in memory.
    config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
    return connect("?mode=ro&vfs=" + SYSTEM + "-none", config);
  }

  /** A copy in memory, read in the same way. */
  Sql copyToMemory() {
    String uri = "file:/" + UUID.randomUUID() + "?vfs=memdb";
    Sql copy = Sql.open(uri, new SQLiteConfig(), () -> {});
    try (Sql source = connectToRead()) {
      source.update("VACUUM INTO ?", uri);
      return copy;
    } catch (RuntimeException e) {
      copy.close();
      throw e;
    }
  }

  private Sql connect(String query, SQLiteConfig config) {
    config.setBusyTimeout(PATIENCE_MILLIS);
    Object identity = identity().orElse(path);
    count(identity, 1);
    return Sql.open(uriOf(path.toUri()) + query, config, () -> count(identity, -1));
  }

  private static void count(Object identity, int change) {
    synchronized (CONNECTIONS) {
      CONNECTIONS.merge(identity, change, (count, more) -> count + more == 0 ? null : count + more);
    }
  }

  /** A URI lets a path hold a '?'. SQLite takes a UNC path's server as part of the path. */
  public static String uriOf(URI file) {
    String server = file.getRawAuthority();
    return "file://" + (server == null ? "" : "//" + server) + file.getRawPath();
  }

  /** Moves whichever of the files are there, so that a move that was cut short can be finished. */
  public void moveTo(DatabaseFile target) throws IOException {
    for (String suffix : SUFFIXES) {
      if (Files.exists(sibling(suffix))) {
        Files.move(sibling(suffix), target.sibling(suffix), StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  /** Moves aside a log that belongs to a file which used to have this one's name. */
  void disownLog(DatabaseFile aside) throws IOException {
    if (hasLog()) {
      Files.move(log(), aside.log());
    }
    Files.deleteIfExists(log());
    Files.deleteIfExists(sibling("-shm"));
  }

  public void delete() throws IOException {
    for (String suffix : SUFFIXES) {
      Files.deleteIfExists(sibling(suffix));
    }
  }

  private Path sibling(String suffix) {
    return path.resolveSibling(path.getFileName() + suffix);
  }
}
