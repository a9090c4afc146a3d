package cabinet.bench.encoders;

import cabinet.api.Size;
import cabinet.render.Cells;
import cabinet.render.Frame;
import cabinet.testing.Programs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** C ncurses, through {@code bench/c/ncurses-peer.c}. */
public final class NcursesRacer implements Racer {
  private static final Change END_OF_FRAME = new Change(-1, 0, 0);

  private final Path program;
  private final Path changes;

  /** Compiles the program into a scratch folder. */
  public NcursesRacer(Path scratch) throws IOException {
    program = scratch.resolve("ncurses-peer");
    changes = scratch.resolve("changes");
    String compile = "cc -O2 -Wall -Wextra -Werror -o \"$0\" bench/c/ncurses-peer.c -lncursesw";
    Programs.Result built =
        Programs.run(new ProcessBuilder("sh", "-c", compile, program.toString()));
    if (built.status() != 0) {
      throw new IOException(
          built.err()
              + "The ncurses peer needs a C compiler and the headers of wide ncurses:"
              + " apt install gcc libc6-dev libncurses-dev");
    }
  }

  @Override
  public String name() {
    return "ncurses";
  }

  @Override
  public Lap run(List<Frame> frames, Path stream) throws IOException {
    int[] fields =
        IntStream.range(0, frames.size())
            .boxed()
            .flatMap(i -> Stream.concat(Change.in(frames, i).stream(), Stream.of(END_OF_FRAME)))
            .flatMapToInt(NcursesRacer::fields)
            .toArray();
    ByteBuffer bytes = ByteBuffer.allocate(fields.length * Integer.BYTES);
    bytes.order(ByteOrder.nativeOrder()).asIntBuffer().put(fields);
    Files.write(changes, bytes.array());
    Size size = frames.getFirst().size();
    Programs.Result result =
        Programs.run(
            new ProcessBuilder(
                Stream.of(program, size.rows(), size.columns(), changes, stream)
                    .map(String::valueOf)
                    .toList()));
    if (result.status() != 0) {
      throw new IOException(result.err());
    }
    return new Lap(Long.parseLong(result.out().strip()) / 1e3 / (frames.size() - 1), 0);
  }

  private static IntStream fields(Change change) {
    long cell = change.cell();
    return IntStream.of(
        change.row(),
        change.column(),
        Cells.glyph(cell),
        Cells.ink(cell),
        Cells.paper(cell),
        Cells.pen(cell) & Cells.BOLD,
        Cells.pen(cell) & Cells.INVERSE);
  }
}
