package cabinet.bench;

import static java.util.stream.Collectors.joining;

import cabinet.cli.Games;
import cabinet.engine.InstalledGame;
import cabinet.engine.Simulation;
import cabinet.engine.codec.GameShapes;
import cabinet.engine.codec.JacksonCodec;
import cabinet.engine.codec.MemoryParts;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.ValueCodec;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import tools.jackson.databind.JavaType;

/**
 * The processor time of turning each game's states into CBOR and back, beside Jackson. The two take
 * turns, so that other load falls on both. Packing is left out: it is the same for the same bytes.
 */
public final class CodecBench {
  private static final int STATES = 20;
  private static final int TICKS_APART = 40;
  private static final int ROUNDS = 60;
  private static final int CALLS = 200;

  /** Keeps the results from being optimised away. */
  static volatile Object sink;

  private CodecBench() {}

  public static void main(String[] arguments) {
    Map<String, List<IntFunction<Object>>> work = new LinkedHashMap<>();
    Games.CATALOGUE.games().forEach(game -> work.put(game.id(), workOf(game)));
    Map<String, List<Samples>> times = new LinkedHashMap<>();
    for (int round = -ROUNDS; round < ROUNDS; round++) {
      if (round == 0) {
        times.clear();
      }
      work.forEach((id, jobs) -> {
        List<Samples> samples =
            times.computeIfAbsent(
                id, _ -> Stream.generate(Samples::new).limit(jobs.size()).toList());
        for (int job = 0; job < jobs.size(); job++) {
          samples.get(job).add(micros(jobs.get(job)));
        }
      });
    }
    System.out.printf(
        Locale.ROOT, "%-18s %8s %8s %8s %8s%n", "Median us", "write", "Jackson", "read", "Jackson");
    times.forEach((id, samples) ->
        System.out.printf(
            Locale.ROOT,
            "%-18s %s%n",
            id,
            samples.stream()
                .map(each -> String.format(Locale.ROOT, "%8.2f", each.percentile(0.5)))
                .collect(joining(" "))));
  }

  private static <S, C> List<IntFunction<Object>> workOf(InstalledGame<S, C> game) {
    MemoryParts parts = new MemoryParts();
    ValueCodec ours = new ValueCodec(parts);
    JacksonCodec theirs = new JacksonCodec(parts);
    Shape shape = GameShapes.of(game.game().getClass()).state();
    JavaType type = JacksonCodec.stateType(game.game());
    Simulation<S, C> play =
        new Simulation<>(game, game.setUp(1, Map.of(), false, _ -> {})).withAutopilot();
    byte[][] bytes = new byte[STATES][];
    Object[] states = new Object[STATES];
    for (int i = 0; i < STATES; i++) {
      bytes[i] = ours.write(shape, play.run((long) i * TICKS_APART).machine().state());
      states[i] = ours.read(shape, bytes[i]);
    }
    return List.of(
        i -> ours.write(shape, states[i]),
        i -> theirs.writer().forType(type).writeValueAsBytes(states[i]),
        i -> ours.read(shape, bytes[i]),
        i -> theirs.reader().forType(type).readValue(bytes[i]));
  }

  private static double micros(IntFunction<Object> job) {
    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    for (int call = 0; call < CALLS; call++) {
      sink = job.apply(call % STATES);
    }
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e3 / CALLS;
  }
}
