package cabinet.games.letters;

import cabinet.api.Event;
import cabinet.api.Status;
import java.util.List;
import java.util.function.Consumer;

/** Letter Mover's state: a round of deliveries, or free flight. */
public sealed interface LetterMoverState permits Delivery, FreeFlight {
  void tick(List<LetterMoverCommand> commands, Consumer<Event> events);

  Status status();
}
