package cabinet.bench;

import cabinet.bench.encoders.CabinetRacer;
import cabinet.bench.encoders.JlineRacer;
import cabinet.bench.encoders.LanternaRacer;
import cabinet.bench.encoders.NcursesRacer;
import cabinet.bench.encoders.Racer;
import cabinet.bench.encoders.TambouiRacer;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.ansi.Footage;
import cabinet.render.ansi.TmuxPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bytes and processor time a frame, for our encoder and its peers on the same autopilot footage.
 * Time is the median of passes taken in turns, and includes a write to the null device. Each stream
 * is also played in tmux, half and whole, and compared with its frame. An argument is another seed.
 */
public final class EncoderBench {
  private static final long SEED = 2026;
  private static final int FRAMES = 1000;
  private static final int PASSES = 5;
  private static final Path NOWHERE = Path.of("/dev/null");

  /** Ours, then ncurses, then the Java libraries. */
  private final List<Racer> racers;

  private final Path stream;
  private final List<Heat> heats = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  /** One piece of footage, with a figure for each racer. */
  private record Heat(String name, List<Result> results) {}

  private record Result(double bytes, double micros, double allocatedBytes) {}

  private EncoderBench(Path scratch) throws IOException {
    stream = scratch.resolve("stream");
    racers =
        List.of(
            new CabinetRacer(),
            new NcursesRacer(scratch),
            new LanternaRacer(),
            new JlineRacer(),
            new TambouiRacer());
  }

  public static void main(String[] arguments) throws IOException {
    long seed = arguments.length > 0 ? Long.parseLong(arguments[0]) : SEED;
    Path scratch = Files.createTempDirectory("cabinet-bench");
    try (TmuxPlayer projector = new TmuxPlayer(scratch)) {
      EncoderBench bench = new EncoderBench(scratch);
      bench.warmUp(seed + FRAMES);
      for (Footage footage : footage(seed)) {
        bench.race(footage);
        bench.check(footage, projector);
      }
      bench.report();
    } finally {
      try (Stream<Path> files = Files.list(scratch)) {
        files.forEach(file -> file.toFile().delete());
      }
      Files.delete(scratch);
    }
  }

  private static Iterable<Footage> footage(long seed) {
    return () -> Footage.ofEverything(seed, FRAMES, Look.FULL).iterator();
  }

  private void warmUp(long seed) throws IOException {
    for (Footage footage : footage(seed)) {
      for (Racer racer : racers) {
        racer.run(footage.frames(), NOWHERE);
      }
    }
  }

  private void race(Footage footage) throws IOException {
    Racer.Lap[][] laps = new Racer.Lap[racers.size()][PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
      for (int i = 0; i < racers.size(); i++) {
        laps[i][pass] = racers.get(i).run(footage.frames(), NOWHERE);
      }
    }
    List<Result> results = new ArrayList<>();
    for (int i = 0; i < racers.size(); i++) {
      racers.get(i).run(footage.frames(), stream);
      results.add(
          new Result(
              (double) Files.size(stream) / FRAMES,
              median(laps[i], Racer.Lap::micros),
              median(laps[i], Racer.Lap::allocatedBytes)));
    }
    heats.add(new Heat(footage.name(), results));
  }

  private static double median(Racer.Lap[] laps, ToDoubleFunction<Racer.Lap> figure) {
    return Arrays.stream(laps).mapToDouble(figure).sorted().toArray()[laps.length / 2];
  }

  private void check(Footage footage, TmuxPlayer projector) throws IOException {
    for (Racer racer : racers) {
      for (int length : new int[] {FRAMES / 2, FRAMES}) {
        List<Frame> frames = footage.frames().subList(0, length);
        racer.run(frames, stream);
        List<String> wrong =
            projector.show(Files.readString(stream)).differencesFrom(frames.getLast());
        if (!wrong.isEmpty()) {
          faults.add(
              "%s, %s, frame %d: %d cells differ in tmux; %s"
                  .formatted(racer.name(), footage.name(), length, wrong.size(), wrong.getFirst()));
        }
      }
    }
  }

  private void report() {
    table("Bytes a frame", Result::bytes);
    table("CPU us a frame", Result::micros);
    System.out.printf(Locale.ROOT, "%n%-18s", "Allocated bytes");
    for (int i = 0; i < racers.size(); i++) {
      int racer = i;
      double most =
          heats.stream()
              .mapToDouble(heat -> heat.results().get(racer).allocatedBytes())
              .max()
              .orElseThrow();
      System.out.printf(
          Locale.ROOT, "%10s", racers.get(i) instanceof NcursesRacer ? "-" : Math.round(most));
    }
    System.out.println("   a frame, on the footage where it is most");
    System.out.println(
        faults.isEmpty()
            ? "Every sample of every stream is right in tmux."
            : String.join("\n", faults));
  }

  private void table(String title, ToDoubleFunction<Result> figure) {
    System.out.printf(Locale.ROOT, "%n%-18s", title);
    racers.forEach(racer -> System.out.printf(Locale.ROOT, "%10s", racer.name()));
    System.out.printf(Locale.ROOT, "%15s%17s%n", "ncurses/ours", "best Java/ours");
    List<double[]> lines = new ArrayList<>();
    for (Heat heat : heats) {
      double[] figures = heat.results().stream().mapToDouble(figure).toArray();
      double bestJava = Arrays.stream(figures).skip(2).min().orElseThrow();
      lines.add(Arrays.copyOf(figures, figures.length + 2));
      lines.getLast()[figures.length] = figures[1] / figures[0];
      lines.getLast()[figures.length + 1] = bestJava / figures[0];
      print(heat.name(), lines.getLast());
    }
    print(
        "geometric mean",
        IntStream.range(0, racers.size() + 2)
            .mapToDouble(i -> lines.stream().mapToDouble(line -> Math.log(line[i])).sum())
            .map(sum -> Math.exp(sum / lines.size()))
            .toArray());
  }

  private void print(String name, double[] line) {
    System.out.printf(
        Locale.ROOT,
        "%-18s" + "%10.1f".repeat(racers.size()) + "%14.2fx%16.2fx%n",
        Stream.concat(Stream.of(name), Arrays.stream(line).boxed()).toArray());
  }
}
