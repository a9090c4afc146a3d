package cabinet.kernel;

import cabinet.api.Refusal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Reads and writes users' files, and turns what goes wrong into refusals that name the cause. */
public final class SafeFile {
  /** What goes into the file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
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
    Path draft =
        file.resolveSibling("." + file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      boolean replacing = Files.exists(file);
      if (replacing && !Files.isRegularFile(file)) {
        throw new Refusal(file + " is not a file, so it cannot be written.");
      }
      Path target = replacing ? file.toRealPath() : file;
      draft = target.resolveSibling(draft.getFileName());
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
        if (replacing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        content.writeTo(out);
      }
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (NoSuchFileException e) {
      throw new Refusal(file + " cannot be written: its folder is not there.", e);
    } catch (AccessDeniedException e) {
      throw new Refusal(file + " cannot be written: you may not.", e);
    } catch (IOException e) {
      throw new Refusal(file + " cannot be written (" + e.getMessage() + ").", e);
    } finally {
      draft.toFile().delete();
    }
  }
}
