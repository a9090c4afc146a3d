package cabinet.render.page;

import cabinet.api.Sheet;
import cabinet.api.Sound;
import cabinet.api.Sprite;
import cabinet.render.Cells;
import cabinet.render.Frame;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Frames as the page reads them: only what has changed, in variable-length numbers. Each distinct
 * cell and sheet is described once and then goes by a short number. docs/rendering.md has the
 * layout.
 */
public final class PageEncoder {
  /** The page knows a sound by its place here. */
  public static final List<Sound> SOUNDS = List.of(Sound.values());

  private static final int FRESH = 1;
  private static final int POINTER = 2;
  private static final int SPRITES = 4;

  /** With more distinct cells than this, both ends forget them all and begin again. */
  private static final int MOST_CELLS = 4000;

  private static final int END = 0;
  private static final int NEW_CELL = 2;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private final List<Sheet> sheets = new ArrayList<>();
  private final List<Sprite> sprites = new ArrayList<>();
  private final List<Sound> sounds = new ArrayList<>();
  private CellIndex cellNumbers = new CellIndex();
  private long[] shown = new long[0];
  private boolean pointer;

  /** Sends a sound with the next frame. A link that is behind hears only the first few. */
  public void play(Sound sound) {
    if (sounds.size() < 4) {
      sounds.add(sound);
    }
  }

  /** The message for a frame, which is empty if nothing has changed. */
  public byte[] encode(Frame frame) {
    boolean fresh = shown.length != frame.cells().length || cellNumbers.size() > MOST_CELLS;
    boolean moved = !sprites.equals(frame.sprites());
    if (!fresh
        && !moved
        && sounds.isEmpty()
        && pointer == frame.tracksPointer()
        && Arrays.equals(shown, frame.cells())) {
      return new byte[0];
    }
    pointer = frame.tracksPointer();
    out.reset();
    number(
        (fresh ? FRESH : 0) | (pointer ? POINTER : 0) | (moved ? SPRITES : 0) | sounds.size() << 3);
    sounds.forEach(sound -> number(SOUNDS.indexOf(sound)));
    sounds.clear();
    if (fresh) {
      shown = new long[frame.cells().length];
      cellNumbers = new CellIndex();
      number(frame.size().rows());
      number(frame.size().columns());
    }
    writeCells(frame.cells());
    if (moved) {
      writeSprites(frame.sprites());
    }
    return out.toByteArray();
  }

  /** An odd number skips half as many cells; an even one is a cell, new or known. */
  private void writeCells(long[] cells) {
    for (int at = 0; at < cells.length; at++) {
      int same = Arrays.mismatch(cells, at, cells.length, shown, at, cells.length);
      if (same < 0) {
        break;
      }
      if (same > 0) {
        number(2 * same - 1);
      }
      at += same;
      shown[at] = cells[at];
      int known = cellNumbers.numberOrAdd(cells[at]);
      number(known < 0 ? NEW_CELL : NEW_CELL + 2 + 2 * known);
      if (known < 0) {
        number(Cells.glyph(cells[at]));
        number(Cells.mark(cells[at]));
        number(Cells.pen(cells[at]));
      }
    }
    number(END);
  }

  /**
   * The new list as runs of the old one, with new sprites between, so that a reordering is cheap.
   */
  private void writeSprites(List<Sprite> next) {
    number(next.size());
    for (int at = 0, from = 0; at < next.size(); ) {
      int source =
          from < sprites.size() && sprites.get(from).equals(next.get(at))
              ? from
              : sprites.indexOf(next.get(at));
      int run = 0;
      while (source >= 0
          && at + run < next.size()
          && source + run < sprites.size()
          && sprites.get(source + run).equals(next.get(at + run))) {
        run++;
      }
      number(run);
      if (run > 0) {
        number(source);
        from = source + run;
      } else {
        writeSprite(next.get(at));
      }
      at += Math.max(1, run);
    }
    sprites.clear();
    sprites.addAll(next);
  }

  private void writeSprite(Sprite sprite) {
    Sheet sheet = sprite.sheet();
    int known = sheets.indexOf(sheet);
    number(known < 0 ? sheets.size() : known);
    if (known < 0) {
      sheets.add(sheet);
      number(sheet.name().length());
      sheet.name().chars().forEach(this::number);
      number(sheet.width());
      number(sheet.height());
    }
    number(sprite.picture());
    signed(sprite.x());
    signed(sprite.y());
    number(2 * sprite.zoom() + (sprite.isMirrored() ? 1 : 0));
  }

  private void signed(int value) {
    number((value << 1) ^ (value >> 31));
  }

  /** Seven bits to a byte, the lowest first; the top bit says that more follow. */
  private void number(int value) {
    int rest = value;
    for (; (rest >>> 7) != 0; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }
}
