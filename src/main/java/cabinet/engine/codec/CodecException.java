package cabinet.engine.codec;

import java.util.ArrayList;
import java.util.List;

/** A value that cannot be stored, or bytes that cannot be read. The message names the field. */
public final class CodecException extends RuntimeException {
  private static final int STEPS_SHOWN = 12;

  private final String problem;

  /** From the innermost step outwards, as the walk unwinds. */
  private final List<String> steps = new ArrayList<>();

  /** The problem goes on from "The field x": "is cut short". */
  public CodecException(String problem) {
    this.problem = problem;
  }

  public CodecException(String problem, Throwable cause) {
    super(cause);
    this.problem = problem;
  }

  /** The failure, now known to lie in the given field. */
  public static CodecException inField(String name, Exception failure) {
    return within("." + name, failure);
  }

  /** The failure, now known to lie in the item with the given index or key. */
  public static CodecException inItem(Object index, Exception failure) {
    return within("[" + index + "]", failure);
  }

  /** A game's own constructors, comparisons and hash codes run during the walk, and may throw. */
  public static CodecException of(Throwable failure) {
    return failure instanceof CodecException known
        ? known
        : new CodecException("caused " + failure, failure);
  }

  private static CodecException within(String step, Exception failure) {
    CodecException known = of(failure);
    known.steps.add(step);
    return known;
  }

  @Override
  public String getMessage() {
    if (steps.isEmpty()) {
      return "The value " + problem + ".";
    }
    String path = String.join("", steps.reversed().subList(0, Math.min(steps.size(), STEPS_SHOWN)));
    return "The field "
        + (path.startsWith(".") ? path.substring(1) : path)
        + (steps.size() > STEPS_SHOWN ? "... " : " ")
        + problem
        + ".";
  }
}
