package cabinet.engine;

import cabinet.api.Event;
import cabinet.api.Pace;
import cabinet.api.Refusal;
import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A game's state, the commands that wait for its next tick, and the views that follow it. */
public final class Machine<S, C> {
  private final InstalledGame<S, C> installed;
  private final S state;
  private final List<Seated<C>> waiting = new ArrayList<>();
  private final List<AttachedView<S, C>> views = new ArrayList<>();
  private long ticks;

  public Machine(InstalledGame<S, C> installed, S state, long ticks) {
    this.installed = installed;
    this.state = state;
    this.ticks = ticks;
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

  public int seats() {
    return installed.game().seats(state);
  }

  /** A new view, whose commands are those of the given seat. */
  public AttachedView<S, C> attach(int seat) {
    return add(new AttachedView<>(this, Objects.checkIndex(seat, seats())));
  }

  /** A new view that can give no command. */
  public AttachedView<S, C> attachSpectator() {
    return add(new AttachedView<>(this, AttachedView.NO_SEAT));
  }

  /** The game as somebody would see it who has only just looked. */
  public Frame picture(Look look) {
    return new AttachedView<>(this, AttachedView.NO_SEAT).picture(look);
  }

  /** Has the views show another moment of the same game instead. */
  public void handViewsTo(Machine<S, C> other) {
    for (AttachedView<S, C> view : views) {
      other.add(view).moveTo(other);
    }
    views.clear();
  }

  /** Lines up a seat's command for the next step. */
  public void give(int seat, C command) {
    waiting.add(new Seated<>(seat, command));
  }

  /** Lines up a command that comes from no player, such as an outside fact, as the first seat's. */
  public void give(C command) {
    give(0, command);
  }

  /** Whether a step would do anything: a turn-based game only moves on a command. */
  public boolean canStep() {
    return pace().isRealTime() || !waiting.isEmpty();
  }

  /** Advances one tick with the commands that are waiting, and returns them. */
  public List<Seated<C>> step(Consumer<Event> events) {
    for (AttachedView<S, C> view : views) {
      view.beforeTick();
    }
    List<Seated<C>> commands = List.copyOf(waiting);
    waiting.clear();
    apply(commands, events);
    return commands;
  }

  /** Advances one tick with the given commands. */
  public void apply(List<Seated<C>> commands, Consumer<Event> events) {
    if (views.isEmpty()) {
      advance(commands, events);
      return;
    }
    List<Event> happened = new ArrayList<>();
    advance(commands, happened::add);
    happened.forEach(events);
    for (AttachedView<S, C> view : views) {
      view.afterTick(happened);
    }
  }

  void detach(AttachedView<S, C> view) {
    views.remove(view);
  }

  private AttachedView<S, C> add(AttachedView<S, C> view) {
    views.add(view);
    return view;
  }

  private void advance(List<Seated<C>> commands, Consumer<Event> events) {
    try {
      installed.game().stepSeats(state, commands, events);
    } catch (Refusal refusal) {
      // A refusal promises that nothing has changed, which a step that was cut short cannot.
      throw new IllegalStateException(refusal.getMessage(), refusal);
    }
    ticks++;
  }
}
