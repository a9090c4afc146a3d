package cabinet.frontend.terminal;

/** The numbers of a control sequence, such as {@code 97;5:3}: fields, each of one or more parts. */
record Parameters(String text) {
  /** A number, or 0 if it is absent. It is never more than a code point can be. */
  int get(int wantedField, int wantedPart) {
    int field = 0;
    int part = 0;
    int value = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ';') {
        field++;
        part = 0;
      } else if (c == ':') {
        part++;
      } else if (field == wantedField && part == wantedPart) {
        value = Math.clamp(10L * value + c - '0', 0, Character.MAX_CODE_POINT);
      }
    }
    return value;
  }
}
