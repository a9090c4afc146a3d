package cabinet.tools.lemipc;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;

/** The place of one game: the key under which its three IPC objects are found. */
public record IpcArena(String name, int key) {
  public static final String USUAL = "main";

  /** The first byte of every key is an L, which makes ours easy to spot in {@code ipcs}. */
  private static final int KEY_MARK = 'L';

  private static final int HASH_BITS = 24;

  /** The current user's arena of that name. Other users' arenas have other keys. */
  public static IpcArena named(String name) {
    requireLinux();
    CRC32 hash = new CRC32();
    hash.update((Libc.geteuid() + " " + name).getBytes(UTF_8));
    return new IpcArena(name, KEY_MARK << HASH_BITS | (int) (hash.getValue() % (1 << HASH_BITS)));
  }

  /**
   * Every key of the current user's that may be an arena's. A name cannot be printed from a key.
   */
  public static List<IpcArena> all() {
    requireLinux();
    String user = Long.toString(Libc.geteuid());
    Set<Integer> keys = new TreeSet<>();
    for (String kind : List.of("sem", "shm")) {
      List<List<String>> table = table(Path.of("/proc/sysvipc", kind));
      int owner = table.getFirst().indexOf("uid");
      for (List<String> row : table.subList(1, table.size())) {
        int key = Integer.parseInt(row.getFirst());
        if (key >> HASH_BITS == KEY_MARK && row.get(owner).equals(user)) {
          keys.add(key);
        }
      }
    }
    return keys.stream().map(key -> new IpcArena("", key)).toList();
  }

  private static List<List<String>> table(Path file) {
    try {
      return Files.readAllLines(file).stream()
          .map(line -> List.of(line.strip().split("\\s+", -1)))
          .toList();
    } catch (IOException e) {
      throw new Refusal(
          "This system does not list its IPC objects. Name an arena with --arena.", e);
    }
  }

  private static void requireLinux() {
    if (!System.getProperty("os.name").equals("Linux")
        || !System.getProperty("sun.arch.data.model").equals("64")) {
      throw new Refusal(
          "Real processes need 64-bit Linux. The same battle is in the console: cabinet play lemipc");
    }
  }

  /** The key as {@code ipcs} shows it. */
  public String hexKey() {
    return "0x" + Integer.toHexString(key);
  }

  /** What {@link #clean} found. */
  public enum Finding {
    NOTHING,
    REMOVED,
    IN_USE,
    FOREIGN
  }

  /** Removes the arena's objects if they are ours and no process of their game is alive. */
  public Finding clean() {
    while (Libc.semget(key, 0, 0) != Libc.ENOENT || Libc.shmget(key, 0, 0) != Libc.ENOENT) {
      try (IpcObjects objects = IpcObjects.lock(this)) {
        if (!objects.semaphores().present().isEmpty()) {
          return Finding.IN_USE;
        }
        objects.remove();
        return Finding.REMOVED;
      } catch (IpcObjects.Foreign foreign) {
        return Finding.FOREIGN;
      } catch (ObjectRemoved meanwhile) {
        // Somebody else has removed them. Look again.
      }
    }
    return Finding.NOTHING;
  }
}
