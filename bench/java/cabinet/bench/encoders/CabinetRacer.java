package cabinet.bench.encoders;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.ansi.FrameEncoder;
import cabinet.render.ansi.Modes;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Our encoder, which is not told what changed and compares every cell. */
public final class CabinetRacer extends JavaRacer {
  @Override
  public String name() {
    return "Cabinet";
  }

  @Override
  Reel load(List<Frame> frames, OutputStream out) throws IOException {
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    out.write(Modes.BEGIN_PICTURE.getBytes(US_ASCII));
    Frame screen = new Frame(frames.getFirst().size(), Look.FULL);
    int columns = screen.size().columns();
    List<Change[]> changes =
        Change.all(frames, change -> change).stream()
            .map(list -> list.toArray(Change[]::new))
            .toList();
    return index -> {
      for (Change change : changes.get(index)) {
        screen.cells()[change.row() * columns + change.column()] = change.cell();
      }
      encoder.encode(screen).writeTo(out);
      out.flush();
    };
  }
}
