package cabinet.engine;

import cabinet.api.Canvas;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Pace;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A game that is switched on: its state, its view, and the commands that wait for the next tick.
 */
public final class Machine<S, C> {
  private final InstalledGame<S, C> installed;
  private final S state;
  private final View<S, C> view;
  private final List<C> waiting = new ArrayList<>();
  private long ticks;

  public Machine(InstalledGame<S, C> installed, S state, long ticks) {
    this.installed = installed;
    this.state = state;
    this.ticks = ticks;
    view = installed.game().view();
  }

  public static <S, C> Machine<S, C> start(InstalledGame<S, C> installed, Setup setup) {
    return new Machine<>(installed, installed.game().start(setup), 0);
  }

  public InstalledGame<S, C> installed() {
    return installed;
  }

  public S state() {
    return state;
  }

  public long ticks() {
    return ticks;
  }

  public Pace pace() {
    return installed.description().pace();
  }

  public Status status() {
    return installed.game().status(state);
  }

  /** Shows an input to the view. If it means a command, that waits for the next step. */
  public void feed(Input input) {
    view.interpret(state, input).ifPresent(waiting::add);
  }

  /** Tells the view that no key is held any longer. */
  public void letGo() {
    view.letGo(state).ifPresent(waiting::add);
  }

  /** Lines up a command that comes from no key, such as a line of a script, for the next step. */
  public void give(C command) {
    waiting.add(command);
  }

  /** Whether a step would do anything: a turn-based game only moves on a command. */
  public boolean canStep() {
    return pace().isRealTime() || !waiting.isEmpty();
  }

  /** Advances one tick with the commands that are waiting, and returns them. */
  public List<C> step(Consumer<Event> events) {
    List<C> commands = List.copyOf(waiting);
    waiting.clear();
    apply(commands, events);
    return commands;
  }

  /** Advances one tick with the given commands. */
  public void apply(List<C> commands, Consumer<Event> events) {
    try {
      installed.game().step(state, commands, events);
    } catch (Refusal refusal) {
      // A refusal promises that nothing has changed, which a step that was cut short cannot.
      throw new IllegalStateException(refusal.getMessage(), refusal);
    }
    ticks++;
  }

  /** The canvas that the view would like. */
  public Size size() {
    return view.size(state);
  }

  public void draw(Canvas canvas) {
    view.draw(state, canvas);
  }

  /** The game on a standard screen of its own. */
  public Frame picture(Look look) {
    Frame frame = new Frame(Size.STANDARD, look);
    draw(frame.canvas());
    return frame;
  }

  /** The same game through a new view, for a picture that must not disturb this one. */
  public Machine<S, C> onlooker() {
    return new Machine<>(installed, state, ticks);
  }
}
