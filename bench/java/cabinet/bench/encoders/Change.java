package cabinet.bench.encoders;

import cabinet.render.Frame;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A cell that differs from the frame before. A racer is fed a frame as these. */
record Change(int row, int column, long cell) {
  /** Each frame's changes, as a library would have them. */
  static <T> List<List<T>> all(List<Frame> frames, Function<Change, T> convert) {
    return IntStream.range(0, frames.size())
        .mapToObj(index -> in(frames, index).stream().map(convert).toList())
        .toList();
  }

  static List<Change> in(List<Frame> frames, int index) {
    long[] cells = frames.get(index).cells();
    int columns = frames.get(index).size().columns();
    return IntStream.range(0, cells.length)
        .filter(at -> index == 0 || cells[at] != frames.get(index - 1).cells()[at])
        .mapToObj(at -> new Change(at / columns, at % columns, cells[at]))
        .toList();
  }
}
