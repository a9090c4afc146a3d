package cabinet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** What a process and its descendants have used, from Linux's accounts. */
record Usage(double cpuMillis, double mebibytes) {
  /** Memory is the proportional set size, so that pages which processes share count once. */
  static Usage of(ProcessHandle root) throws IOException {
    double cpu = 0;
    double kibibytes = 0;
    for (ProcessHandle process : Stream.concat(Stream.of(root), root.descendants()).toList()) {
      cpu += process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
      kibibytes +=
          Double.parseDouble(
              Files.readString(Path.of("/proc/" + process.pid() + "/smaps_rollup"))
                  .replaceAll("(?s).*?\nPss: +(\\d+).*", "$1"));
    }
    return new Usage(cpu, kibibytes / 1024);
  }
}
