package cabinet.kernel.plugins;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Refusal;
import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.engine.GameProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in's game. Its code is loaded when it is first played, and each call into it is under the
 * {@link Watchdog}.
 */
final class Plugin implements Game<Object, Object>, GameProxy {
  private final Path jar;
  private final PluginManifest manifest;
  private final Description description;
  private final List<Action> listedActions;
  private volatile @Nullable Game<Object, Object> game;

  Plugin(Path jar, PluginManifest manifest) {
    this.jar = jar;
    this.manifest = manifest;
    description = manifest.toDescription();
    listedActions = manifest.actions().stream().map(PluginManifest.StoredAction::toAction).toList();
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public Class<?> wrappedClass() {
    return game().getClass();
  }

  /** Until there is a game to play them in, the manifest's account of them will do. */
  @Override
  public List<Action> actions() {
    return game == null ? listedActions : ask(Game::actions);
  }

  @Override
  public int mostSeats() {
    return manifest.seats();
  }

  @Override
  public int seats(Object state) {
    return ask(loaded -> loaded.seats(state));
  }

  @Override
  public Object start(Setup setup) {
    return ask(loaded -> loaded.start(setup));
  }

  @Override
  public void step(Object state, List<Object> commands, Consumer<Event> events) {
    stepSeats(state, Seated.all(0, commands), events);
  }

  @Override
  public void stepSeats(Object state, List<Seated<Object>> commands, Consumer<Event> events) {
    Watchdog.run(() -> game().stepSeats(state, commands, events));
  }

  @Override
  public Status status(Object state) {
    return ask(loaded -> loaded.status(state));
  }

  @Override
  public long score(Object state, int seat) {
    return ask(loaded -> loaded.score(state, seat));
  }

  @Override
  public Optional<Observation> observe(Object state, int seat) {
    return ask(loaded -> loaded.observe(state, seat));
  }

  @Override
  public boolean isUnderWay(Object state) {
    return ask(loaded -> loaded.isUnderWay(state));
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Watchdog.run(() -> game().migrate(format, state));
  }

  @Override
  public Object migrateCommand(int format, Object command) {
    return ask(loaded -> loaded.migrateCommand(format, command));
  }

  @Override
  public Optional<Autopilot<Object>> autopilot() {
    return autopilot(0);
  }

  @Override
  public Optional<Autopilot<Object>> autopilot(int seat) {
    return ask(loaded -> loaded.autopilot(seat))
        .map(autopilot -> state -> Watchdog.call(() -> autopilot.press(state)));
  }

  @Override
  public View<Object, Object> view() {
    return view(0);
  }

  @Override
  public View<Object, Object> view(int seat) {
    return new WatchedView(ask(loaded -> loaded.view(seat)));
  }

  private <T> T ask(Function<Game<Object, Object>, T> question) {
    Game<Object, Object> loaded = game();
    return Watchdog.call(() -> question.apply(loaded));
  }

  @SuppressWarnings("unchecked") // It is only ever handed states and commands of its own making.
  private synchronized Game<Object, Object> game() {
    Game<Object, Object> loaded = game;
    if (loaded == null) {
      try {
        loaded = (Game<Object, Object>) new PluginLoader(jar).instantiate(manifest.className());
      } catch (IOException | Refusal e) {
        throw new Refusal(description.title() + " is broken; add it again. " + e.getMessage(), e);
      }
      game = loaded;
    }
    return loaded;
  }
}
