package cabinet.games.tracer;

import cabinet.api.Event;
import cabinet.api.Status;
import java.util.List;
import java.util.function.Consumer;

/** Tracer's state: a duel or a sketch. */
public sealed interface TracerState permits Duel, Sketch {
  void tick(List<TracerCommand> commands, Consumer<Event> events);

  Status status();
}
