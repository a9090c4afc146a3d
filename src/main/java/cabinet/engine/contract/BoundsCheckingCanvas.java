package cabinet.engine.contract;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Device;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.api.Style;
import java.util.List;

/** A canvas that objects to text which runs off its edge. What an {@link #area} clips is meant. */
record BoundsCheckingCanvas(Canvas canvas) implements Canvas {
  @Override
  public int text(int row, int column, String text, Style style) {
    int end = canvas.text(row, column, text, style);
    if (!text.isBlank() && (row < 0 || row >= rows() || column < 0 || end > columns())) {
      throw new ContractViolation(
          "The text '"
              + text
              + "' at row "
              + row
              + ", column "
              + column
              + " does not fit a screen of "
              + size()
              + ". Move it, or draw it in canvas.area(...) if it is meant to be cut off.");
    }
    return end;
  }

  @Override
  public Size size() {
    return canvas.size();
  }

  @Override
  public Device device() {
    return canvas.device();
  }

  @Override
  public boolean hasColour() {
    return canvas.hasColour();
  }

  @Override
  public boolean hasShades() {
    return canvas.hasShades();
  }

  @Override
  public boolean hasUnicode() {
    return canvas.hasUnicode();
  }

  @Override
  public boolean hasPixels() {
    return canvas.hasPixels();
  }

  @Override
  public void sprites(List<Sprite> sprites) {
    canvas.sprites(sprites);
  }

  @Override
  public void put(int row, int column, int glyph, Style style) {
    canvas.put(row, column, glyph, style);
  }

  @Override
  public void dot(int y, int x, Colour colour) {
    canvas.dot(y, x, colour);
  }

  @Override
  public int widthOf(String text) {
    return canvas.widthOf(text);
  }

  @Override
  public Canvas area(int row, int column, Size size) {
    return canvas.area(row, column, size);
  }

  @Override
  public void dim() {
    canvas.dim();
  }

  @Override
  public void trackPointer() {
    canvas.trackPointer();
  }
}
