package cabinet.games.calcula.world;

import cabinet.api.Cell;

/** Something on the map that can be met. */
public record Sight(Kind kind, Cell at) {
  /** A foe's glyph depends on its strength, so it has none here. */
  public enum Kind {
    FOE(' '),
    SHOP('#'),
    CHEST('$'),
    SIGN('?'),
    GATE('>');

    final char glyph;

    Kind(char glyph) {
      this.glyph = glyph;
    }
  }
}
