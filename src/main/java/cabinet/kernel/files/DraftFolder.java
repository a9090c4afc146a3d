package cabinet.kernel.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Set;

/**
 * A file in the making, in a private folder beside its target. The folder goes when the draft is
 * closed or the program is stopped. If the program is killed, the next draft there removes it.
 *
 * <p>A lock tells a live draft from an abandoned one, since a pid means nothing on a shared disk.
 * It is on a file of its own, because closing any channel to a file drops the process's locks on
 * it.
 */
final class DraftFolder implements AutoCloseable {
  private static final String PREFIX = ".cabinet-draft-";
  private static final String LOCK = "lock";
  private static final String FILE = "draft";

  /** The names of this process's folders, whose locks it must not touch. Guarded by the class. */
  private static final Set<Path> OPEN = new HashSet<>();

  private final Path folder;
  private final FileChannel lock;
  private final Thread onShutdown = new Thread(this::discard, "draft cleanup");

  private DraftFolder(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  /** A new draft in the given folder. Its file is not there yet. */
  static synchronized DraftFolder in(Path parent) throws IOException {
    while (true) {
      Path folder = Files.createTempDirectory(parent, PREFIX);
      DraftFolder draft;
      try {
        draft = new DraftFolder(folder, openLock(folder));
      } catch (NoSuchFileException sweptByAnother) {
        continue;
      } catch (IOException e) {
        remove(folder);
        throw e;
      }
      if (draft.lease()) {
        sweepBeside(folder);
        return draft;
      }
      draft.discard();
    }
  }

  Path file() {
    return folder.resolve(FILE);
  }

  /** Puts the file in the target's place, all at once and durably. */
  void moveTo(Path target) throws IOException {
    try (FileChannel written = FileChannel.open(file(), WRITE)) {
      written.force(true);
    }
    synchronized (DraftFolder.class) {
      // After a discard the file can only be one that its writer has begun again.
      if (!OPEN.contains(folder.getFileName())) {
        throw new IOException("Cabinet is stopping");
      }
      Files.move(file(), target, StandardCopyOption.ATOMIC_MOVE);
    }
    try (FileChannel names = FileChannel.open(folder.resolveSibling("."), READ)) {
      names.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a folder, and some file systems cannot flush one.
    }
  }

  @Override
  public void close() {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException stopping) {
      // The hook finds nothing left to do.
    }
  }

  /** Takes the lock, and says whether that was before another process swept the folder away. */
  private boolean lease() {
    try {
      lock.lock();
    } catch (IOException unsupported) {
      // Where there are no locks, nobody can sweep either.
    }
    if (!Files.exists(folder.resolve(LOCK))) {
      return false;
    }
    OPEN.add(folder.getFileName());
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException stopping) {
      // This is a last save, which is left to finish.
    }
    return true;
  }

  private void discard() {
    synchronized (DraftFolder.class) {
      OPEN.remove(folder.getFileName());
      try {
        lock.close();
      } catch (IOException e) {
        // Nothing was written to it.
      }
      remove(folder);
    }
  }

  /** Removes the same user's abandoned drafts. What cannot be removed is no reason not to write. */
  private static void sweepBeside(Path own) {
    try (DirectoryStream<Path> all =
        Files.newDirectoryStream(own.resolveSibling("."), PREFIX + "[0-9]*")) {
      for (Path other : all) {
        if (!OPEN.contains(other.getFileName())) {
          removeIfAbandoned(other, own);
        }
      }
    } catch (IOException | DirectoryIteratorException unreadable) {
      // A folder may take files and yet not list them.
    }
  }

  private static void removeIfAbandoned(Path other, Path own) {
    try {
      if (Files.isDirectory(other, NOFOLLOW_LINKS)
          && Files.getOwner(other, NOFOLLOW_LINKS).equals(Files.getOwner(own))) {
        try (FileChannel theirs = openLock(other)) {
          if (theirs.tryLock() != null) {
            remove(other);
          }
        }
      }
    } catch (IOException inUseOrGone) {
      // It is left for the next draft.
    }
  }

  private static FileChannel openLock(Path folder) throws IOException {
    return FileChannel.open(folder.resolve(LOCK), CREATE, WRITE, NOFOLLOW_LINKS);
  }

  /** The draft goes with whatever its writer kept beside it, such as a database's journal. */
  private static void remove(Path folder) {
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(folder, "{" + FILE + "*," + LOCK + "}")) {
      for (Path file : files) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | DirectoryIteratorException inUseOrGone) {
      // It is left for the next draft.
    }
    folder.toFile().delete();
  }
}
