package cabinet.storage.sqlite;

import java.time.Instant;

/**
 * Names the operating-system process that plays a run, so that one which has crashed holds nothing.
 * This only decides whether to ask before a takeover; the epoch is what keeps writes apart.
 */
final class LeaseHolder {
  static final String NOBODY = "";
  static final String SELF = nameOf(ProcessHandle.current());

  private LeaseHolder() {}

  static boolean isAlive(String holder) {
    long pid = Long.parseLong(holder.substring(0, holder.indexOf('@')));
    return ProcessHandle.of(pid).map(LeaseHolder::nameOf).filter(holder::equals).isPresent();
  }

  /** The start time tells a process from a later one with the same number. */
  private static String nameOf(ProcessHandle process) {
    return process.pid()
        + "@"
        + process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
  }
}
