package cabinet.engine;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Device;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.View;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.List;
import java.util.function.Consumer;

/**
 * One screen's attachment to a game: its own view, its seat, and the keys that it holds. This is
 * the one place where keys become actions, and actions a seat's commands.
 */
public final class AttachedView<S, C> {
  /** The seat of somebody who only watches. */
  static final int NO_SEAT = -1;

  private final int seat;
  private final List<Action> actions;
  private final HeldActions held = new HeldActions();
  private Machine<S, C> machine;
  private View<S, C> view;
  private Device device = Device.TERMINAL;
  private Consumer<Event> listener = _ -> {};

  AttachedView(Machine<S, C> machine, int seat) {
    this.seat = seat;
    actions = machine.installed().game().actions();
    moveTo(machine);
  }

  /** Begins afresh with another moment of the same game. */
  void moveTo(Machine<S, C> other) {
    machine = other;
    view = machine.installed().game().view(Math.max(0, seat));
    view.follow(machine.state(), machine.ticks(), List.of());
    held.clear();
  }

  /** Says what the controls are known to do. Otherwise that is learnt from what they send. */
  public AttachedView<S, C> on(Device known) {
    device = known;
    return this;
  }

  /** Has each of the game's events passed on, for their sounds. */
  public AttachedView<S, C> telling(Consumer<Event> newListener) {
    listener = newListener;
    return this;
  }

  public void detach() {
    machine.detach(this);
  }

  /** The actions that are on offer just now. */
  public List<Action> actions() {
    return actions.stream().filter(action -> view.offers(machine.state(), action)).toList();
  }

  /** Takes an input. If it means a command, that waits for the next step. */
  public void feed(Input input) {
    boolean tookPressesForTaps = !device.reportsReleases();
    device = device.after(input);
    if (input instanceof Input.Release(Key key)) {
      if (held.release(key)) {
        return;
      }
      // A terminal is not known to report releases until its first, which ends what a tap began.
      if (tookPressesForTaps
          && actions.stream().anyMatch(action -> action.canBeHeld() && action.isOn(key))) {
        letGo();
        return;
      }
    }
    if (input instanceof Input.Press(Key key)) {
      for (Action action : actions) {
        if (action.isOn(key) && view.offers(machine.state(), action)) {
          press(action, key);
          return;
        }
      }
    }
    view.interpret(machine.state(), input).ifPresent(this::give);
  }

  /** Taps an action, as a button or a program does. */
  public void tap(Action action) {
    if (view.offers(machine.state(), action)) {
      view.act(machine.state(), action).ifPresent(this::give);
    }
  }

  /** Play has been interrupted, so nothing can be taken to be held any longer. */
  public void letGo() {
    held.clear();
    view.hold(machine.state(), List.of()).forEach(this::give);
    view.letGo(machine.state()).ifPresent(this::give);
  }

  /** The canvas that the view would like. */
  public Size size() {
    return view.size(machine.state());
  }

  public void draw(Canvas canvas) {
    view.draw(machine.state(), canvas);
  }

  /** The game on a standard screen of its own. */
  public Frame picture(Look look) {
    Frame frame = new Frame(Size.STANDARD, look);
    frame.paintFor(device);
    draw(frame.canvas());
    return frame;
  }

  /** How many ticks before a moment the view must have followed, to show it as it looked. */
  public int memoryTicks() {
    return machine.pace().isRealTime()
        ? machine.pace().ticksIn(view.memoryMillis())
        : Integer.signum(view.memoryMillis());
  }

  void beforeTick() {
    held.takeForTick().ifPresent(down -> view.hold(machine.state(), down).forEach(this::give));
  }

  void afterTick(List<Event> events) {
    view.follow(machine.state(), machine.ticks(), events);
    events.forEach(listener);
  }

  private void press(Action action, Key key) {
    if (action.canBeHeld() && device.reportsReleases() && machine.pace().isRealTime()) {
      held.press(action, key);
    } else {
      tap(action);
    }
  }

  private void give(C command) {
    if (seat != NO_SEAT) {
      machine.give(seat, command);
    }
  }
}
