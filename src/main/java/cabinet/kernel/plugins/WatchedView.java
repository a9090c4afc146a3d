package cabinet.kernel.plugins;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.api.View;
import java.util.List;
import java.util.Optional;

/** A plug-in's view, with each call into it under the {@link Watchdog}. */
record WatchedView(View<Object, Object> view) implements View<Object, Object> {
  @Override
  public void draw(Object state, Canvas canvas) {
    Watchdog.run(() -> view.draw(state, canvas));
  }

  @Override
  public Optional<Object> interpret(Object state, Input input) {
    return Watchdog.call(() -> view.interpret(state, input));
  }

  @Override
  public Optional<Object> act(Object state, Action action) {
    return Watchdog.call(() -> view.act(state, action));
  }

  @Override
  public boolean offers(Object state, Action action) {
    return Watchdog.call(() -> view.offers(state, action));
  }

  @Override
  public List<Object> hold(Object state, List<Action> held) {
    return Watchdog.call(() -> view.hold(state, held));
  }

  @Override
  public Optional<Object> letGo(Object state) {
    return Watchdog.call(() -> view.letGo(state));
  }

  @Override
  public void follow(Object state, long ticks, List<Event> events) {
    Watchdog.run(() -> view.follow(state, ticks, events));
  }

  @Override
  public int memoryMillis() {
    return Watchdog.call(view::memoryMillis);
  }

  @Override
  public Size size(Object state) {
    return Watchdog.call(() -> view.size(state));
  }
}
