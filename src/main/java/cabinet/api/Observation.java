package cabinet.api;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a seat may know, as plain data for programs: numbers, truths, text, lists and further
 * observations. It never holds the dice.
 */
public final class Observation {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /**
   * Adds a field. A cell becomes {@code [row, column]}, a constant its name in lower case, and any
   * collection a list.
   */
  public Observation with(String name, Object value) {
    fields.put(name, plain(value));
    return this;
  }

  /** The fields in the order given, as JSON could hold them. */
  public Map<String, Object> fields() {
    return Collections.unmodifiableMap(fields);
  }

  private static Object plain(Object value) {
    return switch (value) {
      case Integer _, Long _, Boolean _, String _ -> value;
      case Cell cell -> List.of(cell.row(), cell.column());
      case Enum<?> constant -> Text.lower(constant.name());
      case Observation inner -> inner.fields();
      case Collection<?> items -> items.stream().map(Observation::plain).toList();
      default ->
          throw new IllegalArgumentException(
              "an observation cannot hold a " + value.getClass().getName());
    };
  }
}
