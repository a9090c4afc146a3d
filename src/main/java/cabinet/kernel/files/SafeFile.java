package cabinet.kernel.files;

import static java.util.Objects.requireNonNull;

import cabinet.api.Refusal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Reads and writes users' files, and turns what goes wrong into refusals that name the cause. */
public final class SafeFile {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rw-------");

  /** What goes into the file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** What makes a file by its path, and checks it. To throw is to leave the old file as it was. */
  public interface Drafting {
    void fill(Path draft) throws IOException;
  }

  /** What is made of a file. */
  public interface Reading<T> {
    T readFrom(InputStream in) throws IOException;
  }

  private SafeFile() {}

  public static <T> T read(Path file, Reading<T> reading) {
    try (InputStream in = Files.newInputStream(file)) {
      return reading.readFrom(in);
    } catch (NoSuchFileException e) {
      throw new Refusal(file + ": file not found.", e);
    } catch (AccessDeniedException e) {
      throw new Refusal(file + ": you may not read this file.", e);
    } catch (IOException e) {
      throw new Refusal(file + ": this cannot be read (" + e.getMessage() + ").", e);
    }
  }

  /** Writes all at once or not at all, so that a failure never spoils what was there. */
  public static void write(Path file, Content content) {
    publish(
        file,
        draft -> {
          try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
            content.writeTo(out);
          }
          if (Files.exists(file) && hasPermissions(draft)) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
          }
        });
  }

  /**
   * The same for a private file that is made by its path. The draft is there and empty, and only
   * its owner can read it or the file that it becomes. Files named after it, such as a database's
   * journal, are removed with it.
   */
  public static void replace(Path file, Drafting drafting) {
    publish(
        file,
        draft -> {
          if (hasPermissions(draft)) {
            Files.createFile(draft, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
          } else {
            Files.createFile(draft);
          }
          drafting.fill(draft);
        });
  }

  private static boolean hasPermissions(Path file) {
    return Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
  }

  private static void publish(Path file, Drafting drafting) {
    try {
      boolean replacing = Files.exists(file);
      if (replacing && !Files.isRegularFile(file)) {
        throw new Refusal(file + " is not a file, so it cannot be written.");
      }
      Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
      try (DraftFolder draft = DraftFolder.in(requireNonNull(target.getParent()))) {
        drafting.fill(draft.file());
        draft.moveTo(target);
      }
    } catch (NoSuchFileException e) {
      throw new Refusal(file + " cannot be written: its folder is not there.", e);
    } catch (AccessDeniedException e) {
      throw new Refusal(file + " cannot be written: you may not.", e);
    } catch (IOException e) {
      throw new Refusal(file + " cannot be written (" + e.getMessage() + ").", e);
    }
  }
}
