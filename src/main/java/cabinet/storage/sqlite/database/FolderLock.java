package cabinet.storage.sqlite.database;

import cabinet.storage.DataFolder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReentrantLock;

/** Lets one thread, of all the processes that use a data folder, do a kind of work at a time. */
public enum FolderLock {
  /** For making, upgrading, repairing or replacing the database. */
  DATABASE("cabinet.lock"),
  /** For making or changing the automatic backups. */
  BACKUPS("backups.lock");

  /** Work on files. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private final String file;

  /** Only one thread of a JVM may hold a file lock. */
  @SuppressWarnings("ImmutableEnumChecker")
  private final ReentrantLock threads = new ReentrantLock();

  FolderLock(String file) {
    this.file = file;
  }

  public <T> T holding(DataFolder folder, Work<T> work) throws IOException {
    threads.lock();
    try (FileChannel channel =
            FileChannel.open(folder.privateFile(file), StandardOpenOption.WRITE);
        var _ = channel.lock()) {
      return work.run();
    } finally {
      threads.unlock();
    }
  }
}
