package cabinet.games.calcula.maths;

/** The goods and units that questions mention. The rules know each only by its name. */
public enum Noun {
  BUN("bun"),
  PLUM("plum"),
  STICKER("sticker"),
  MARBLE("marble"),
  PIES("pies"),
  WANDS("wands"),
  SOCKS("socks"),
  TURNIPS("turnips"),
  MILLIMETRE("millimetre"),
  CENTIMETRE("centimetre"),
  METRE("metre"),
  GRAM("gram"),
  KILOGRAM("kilogram"),
  MILLILITRE("millilitre"),
  LITRE("litre"),
  SECOND("second"),
  MINUTE("minute"),
  HOUR("hour"),
  DAY("day"),
  WEEK("week");

  private final String word;

  Noun(String word) {
    this.word = word;
  }

  public String word() {
    return word;
  }
}
