package cabinet.storage.sqlite.database;

import cabinet.kernel.saving.StoreFailure;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One connection, and the queue for it. It is opened when it is needed, and again when it has
 * failed or another file has taken its file's name, so that work resumes by itself.
 */
final class LazyConnection {
  /** A stand-in cannot see what others write, so it serves only for this long. */
  private static final long STAND_IN_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** Where connections come from. */
  interface Source {
    /** Opens one, in place of any earlier one, whose file has gone from its place. */
    Sql open(Optional<Sql> earlier) throws IOException;
  }

  private final DatabaseFile file;
  private final Source source;
  private final Optional<Supplier<Sql>> standIn;
  private @Nullable Sql sql;
  private Optional<Object> identity = Optional.empty();
  private OptionalLong standInSince = OptionalLong.empty();

  /** A connection that falls back on the stand-in, if it has one, while the file is unwritable. */
  LazyConnection(DatabaseFile file, Source source, Optional<Supplier<Sql>> standIn) {
    this.file = file;
    this.source = source;
    this.standIn = standIn;
  }

  synchronized <T> T use(Function<Sql, T> work) throws IOException {
    Sql connection = connection();
    try {
      return work.apply(connection);
    } catch (RuntimeException e) {
      // Closing also rolls back.
      close();
      throw e;
    }
  }

  synchronized void ifOpen(Consumer<Sql> work) {
    if (sql != null && isCurrent()) {
      work.accept(sql);
    }
  }

  /** Whether the connection's file is still the one that goes by the name. */
  synchronized boolean isCurrent() {
    return identity.isPresent() && identity.equals(file.identity());
  }

  synchronized void close() {
    Sql closing = sql;
    sql = null;
    standInSince = OptionalLong.empty();
    if (closing != null) {
      closing.close();
    }
  }

  private Sql connection() throws IOException {
    if (standInSince.isPresent() && System.nanoTime() - standInSince.getAsLong() > STAND_IN_NANOS) {
      close();
    }
    if (sql != null && isCurrent()) {
      return sql;
    }
    Sql opened;
    OptionalLong since = OptionalLong.empty();
    try {
      opened = source.open(Optional.ofNullable(sql));
    } catch (IOException | Sql.Failure | StoreFailure failure) {
      if (standIn.isEmpty() || file.isEmpty() || !barsOnlyWriting(failure)) {
        throw failure;
      }
      opened = standIn.get().get();
      since = OptionalLong.of(System.nanoTime());
    }
    close();
    sql = opened;
    standInSince = since;
    identity = file.identity();
    return opened;
  }

  private static boolean barsOnlyWriting(Exception failure) {
    return switch (failure) {
      case Sql.Failure error -> error.obstacle().isPresent();
      case StoreFailure refusal -> refusal.kind() == StoreFailure.Kind.IN_OLDER_HANDS;
      default -> true;
    };
  }
}
