package cabinet.learning.model;

import cabinet.api.Event;

/** This run's answers are this pupil's from now on. A pupil who is not known yet is added. */
public record Enrol(Pupil pupil) {
  public Event asEvent() {
    return new Event.Keep(this, /* describesRun= */ true);
  }
}
