package cabinet.engine.codec;

import cabinet.api.Text;

/**
 * What one walk may use. A byte can stand for a whole object, so the size of the input alone bounds
 * neither the stack nor the heap. Writing keeps to the same limits, so what is written can be read.
 */
public final class Budget {
  static final int MOST_DEPTH = 500;

  private final long mostValues;
  private long values;
  private int depth;

  public Budget(long mostValues) {
    this.mostValues = mostValues;
  }

  public void spend(int count) {
    values += count;
    if (values > mostValues) {
      throw new CodecException("goes past the limit of " + Text.number(mostValues) + " values");
    }
  }

  public void descend() {
    if (++depth > MOST_DEPTH) {
      throw new CodecException(
          "is nested more than " + MOST_DEPTH + " deep. No object may lead back to itself");
    }
  }

  public void ascend() {
    depth--;
  }
}
