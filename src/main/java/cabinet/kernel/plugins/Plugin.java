package cabinet.kernel.plugins;

import cabinet.api.Autopilot;
import cabinet.api.Canvas;
import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Size;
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

/** A plug-in's game. Its code is loaded when it is first played, and each call into it is fused. */
final class Plugin implements Game<Object, Object>, GameProxy {
  private final Path jar;
  private final PluginManifest manifest;
  private @Nullable Game<Object, Object> game;

  Plugin(Path jar, PluginManifest manifest) {
    this.jar = jar;
    this.manifest = manifest;
  }

  @Override
  public Description description() {
    return manifest.description();
  }

  @Override
  public Class<?> wrappedClass() {
    return game().getClass();
  }

  @Override
  public Object start(Setup setup) {
    return ask(loaded -> loaded.start(setup));
  }

  @Override
  public void step(Object state, List<Object> commands, Consumer<Event> events) {
    run(() -> game().step(state, commands, events));
  }

  @Override
  public Status status(Object state) {
    return ask(loaded -> loaded.status(state));
  }

  @Override
  public boolean isUnderWay(Object state) {
    return ask(loaded -> loaded.isUnderWay(state));
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    run(() -> game().migrate(format, state));
  }

  @Override
  public Object migrateCommand(int format, Object command) {
    return ask(loaded -> loaded.migrateCommand(format, command));
  }

  @Override
  public Optional<Autopilot<Object>> autopilot() {
    return ask(Game::autopilot)
        .map(autopilot -> state -> Watchdog.call(() -> autopilot.press(state)));
  }

  @Override
  public View<Object, Object> view() {
    View<Object, Object> view = ask(Game::view);
    return new View<>() {
      @Override
      public Optional<Object> interpret(Object state, Input input) {
        return Watchdog.call(() -> view.interpret(state, input));
      }

      @Override
      public Optional<Object> letGo(Object state) {
        return Watchdog.call(() -> view.letGo(state));
      }

      @Override
      public void draw(Object state, Canvas canvas) {
        run(() -> view.draw(state, canvas));
      }

      @Override
      public Size size(Object state) {
        return Watchdog.call(() -> view.size(state));
      }
    };
  }

  private <T> T ask(Function<Game<Object, Object>, T> question) {
    Game<Object, Object> loaded = game();
    return Watchdog.call(() -> question.apply(loaded));
  }

  private static void run(Runnable code) {
    Watchdog.call(() -> {
      code.run();
      return code;
    });
  }

  @SuppressWarnings("unchecked") // It is only ever handed states and commands of its own making.
  private synchronized Game<Object, Object> game() {
    if (game == null) {
      try {
        game = (Game<Object, Object>) new PluginLoader(jar).instantiate(manifest.className());
      } catch (IOException | Refusal e) {
        throw new Refusal(
            manifest.description().title() + " is broken; add it again. " + e.getMessage(), e);
      }
    }
    return game;
  }
}
