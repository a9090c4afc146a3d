package cabinet.render.ansi;

/** The best stretch of a series of gains and losses. Of equally good ones it keeps the longest. */
final class BestStretch {
  int from;
  int to;
  int gain;
  private int start;
  private int sum;

  void beginAt(int place) {
    from = place;
    to = place;
    start = place;
    gain = 0;
    sum = 0;
  }

  void add(int place, int value) {
    sum += value;
    if (sum < 0) {
      start = place + 1;
      sum = 0;
    } else if (sum >= gain) {
      from = start;
      to = place + 1;
      gain = sum;
    }
  }
}
