package cabinet.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A game: a deterministic state machine that knows no clock, thread, file or terminal. The console
 * saves, resumes and replays it, so it holds no code for any of that.
 *
 * @param <S> the state. Every field is saved under its name, and no object may be reachable from it
 *     by two paths unless it is immutable.
 * @param <C> the commands: an enum, a record, or a sealed interface of {@link Stored} records
 */
public interface Game<S, C> {
  /** What the menu, the help and the kernel need to know. Cheap: it is called at every launch. */
  Description description();

  /** The first state. All chance must come from {@link Setup#dice}, kept in the state. */
  S start(Setup setup);

  /** Applies the commands and advances one tick. Never called once the game is over. */
  void step(S state, List<C> commands, Consumer<Event> events);

  Status status(S state);

  /** Whether the coming tick counts as time played. One on a menu of the game's own does not. */
  default boolean isUnderWay(S state) {
    return true;
  }

  /** A new view. Each screen that shows the game has its own. */
  View<S, C> view();

  /** A new autopilot, for demos, headless runs and tests. */
  default Optional<Autopilot<S>> autopilot() {
    return Optional.empty();
  }

  /** All that a player can do, in the order of the help. A game without any reads keys itself. */
  default List<Action> actions() {
    return List.of();
  }

  /** Whether it reads typed text or keys of its own, so that a phone must offer its keyboard. */
  default boolean takesText() {
    return actions().isEmpty();
  }

  /** What a seat may know, for programs that play. */
  default Optional<Observation> observe(S state, int seat) {
    return Optional.empty();
  }

  /** The most seats that a run can have. A game with several overrides all that takes a seat. */
  default int mostSeats() {
    return 1;
  }

  /** How many seats this run has. They are counted from 0. */
  default int seats(S state) {
    return 1;
  }

  /** As {@link #step}, for a game that needs to know who gave each command. */
  default void stepSeats(S state, List<Seated<C>> commands, Consumer<Event> events) {
    step(state, Seated.commandsOf(commands), events);
  }

  default long score(S state, int seat) {
    return status(state).score();
  }

  default View<S, C> view(int seat) {
    return view();
  }

  default Optional<Autopilot<S>> autopilot(int seat) {
    return autopilot();
  }

  /** Rewrites a stored state of the given format, as nested maps and lists, into the next one. */
  default void migrate(int format, Map<String, Object> state) {
    throw new IllegalStateException("no migration from state format " + format);
  }

  /**
   * Gives a stored command of the given format in the next one. A constant is its name, a record is
   * a map of its fields, and a variant is a map from its {@link Stored} name to those.
   */
  default Object migrateCommand(int format, Object command) {
    return command;
  }
}
