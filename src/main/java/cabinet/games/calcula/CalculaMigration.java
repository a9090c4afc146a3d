package cabinet.games.calcula;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Format 1 kept sentences, from which no key or seed can be had. What was said or asked is kept
 * word for word until play replaces it. The latest questions are dropped, since each sitting takes
 * them from the pupil's record.
 */
final class CalculaMigration {
  private CalculaMigration() {}

  static void stateFromFormat1(Map<String, Object> state) {
    rename(state, "chatter", "dialogueDice");
    for (Object said : (List<?>) requireNonNull(state.get("said"))) {
      Map<String, Object> remark = fields(said);
      remark.put("message", only("text", only("value", remark.remove("text"))));
    }
    Map<String, Object> tutor = fields(state.get("tutor"));
    tutor.put("recent", List.of());
    migrateLearner(fields(tutor.get("learner")));
    if (tutor.get("open") != null) {
      migrateQuestion(fields(tutor.get("open")));
    }
    rename(tutor, "comebacks", "retries");
    for (Object waiting : (List<?>) requireNonNull(tutor.get("retries"))) {
      Map<String, Object> retry = fields(waiting);
      rename(retry, "challenge", "asked");
      migrateQuestion(fields(retry.get("asked")));
    }
  }

  static void commandFromFormat1(Object command) {
    Object brief = fields(command).get("brief");
    if (brief != null && fields(brief).get("known") != null) {
      Map<String, Object> known = fields(fields(brief).get("known"));
      rename(known, "dossier", "history");
      Map<String, Object> history = fields(known.get("history"));
      history.put("latest", List.of());
      migrateLearner(fields(history.get("learner")));
    }
  }

  private static void migrateQuestion(Map<String, Object> asked) {
    Map<String, Object> written = only("problem", asked.remove("problem"));
    asked.put("question", only("written", written));
  }

  private static void migrateLearner(Map<String, Object> learner) {
    rename(learner, "stairs", "staircases");
    rename(learner, "standings", "progress");
  }

  private static void rename(Map<String, Object> fields, String from, String to) {
    fields.put(to, requireNonNull(fields.remove(from), from));
  }

  /** A variant, or an object with one field. */
  private static Map<String, Object> only(String name, @Nullable Object value) {
    return Collections.singletonMap(name, requireNonNull(value, name));
  }

  @SuppressWarnings("unchecked") // Every stored object is a map with text keys.
  private static Map<String, Object> fields(@Nullable Object stored) {
    return (Map<String, Object>) requireNonNull(stored);
  }
}
