package cabinet.kit;

import cabinet.api.Game;
import java.util.Map;

/** The steps of {@link Game#migrate} that the arcade games share. */
public final class Migrations {
  private Migrations() {}

  /** Format 1 stored the effects, and called an intermission with its banner a breather. */
  public static void dropEffectsAndBanner(Map<String, Object> state) {
    state.remove("effects");
    if (state.remove("breather") instanceof Map<?, ?> breather) {
      breather.remove("headline");
      state.put("intermission", breather);
    }
  }

  /** The fields of a stored state whose type is sealed, whichever variant it is. */
  @SuppressWarnings("unchecked") // A stored object is always such a map.
  public static Map<String, Object> fieldsOfVariant(Map<String, Object> state) {
    return (Map<String, Object>) state.values().iterator().next();
  }
}
