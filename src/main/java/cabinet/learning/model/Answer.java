package cabinet.learning.model;

import cabinet.api.Event;

/**
 * The enrolled pupil has answered a question.
 *
 * @param key names this asking of the question. Only the first answer under a key is kept
 */
public record Answer(long key, Mark mark, String question, long expected, long given) {
  public Event asEvent() {
    return new Event.Keep(this, /* describesRun= */ false);
  }
}
