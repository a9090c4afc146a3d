package cabinet.console;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.kernel.Camera;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Film;
import cabinet.kernel.Machine;
import cabinet.kernel.Pilot;
import cabinet.kernel.Playback;
import cabinet.kernel.Seed;
import java.util.Map;

/** A game's autopilot at play, game after game. Nothing is stored unless the player takes over. */
final class DemoScreen<S, C> implements Screen {
  private static final int TYPING_MILLIS = 250;
  private static final int INTERVAL_MILLIS = 2500;

  private final Arcade arcade;
  private final Cartridge<S, C> game;
  private final Map<String, String> options;
  private final Metronome metronome;
  private Camera<S, C> camera;
  private Pilot<S> pilot;

  DemoScreen(Arcade arcade, Cartridge<S, C> game) {
    this.arcade = arcade;
    this.game = game;
    options = arcade.optionsFor(game);
    metronome = new Metronome(arcade.console());
    begin();
  }

  private void begin() {
    camera = new Camera<>(game, game.setUp(Seed.random().value(), options, false, _ -> {}));
    pilot = new Pilot<>(camera.machine());
  }

  @Override
  public long wakeAt() {
    return metronome.due();
  }

  @Override
  public void wake() {
    if (camera.machine().status().isOver()) {
      begin();
    }
    Machine<S, C> machine = camera.machine();
    pilot.fly();
    if (machine.canStep()) {
      camera.step(arcade.console().speaker());
    }
    metronome.beat(
        machine.status().isOver()
            ? INTERVAL_MILLIS
            : machine.pace().isRealTime() ? machine.pace().millis() : TYPING_MILLIS);
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ENTER) && !camera.machine().status().isOver()) {
      Film<S, C> film = camera.film();
      arcade.takeOver(new Playback<>(film, film.ticks()));
    } else if (input instanceof Input.Press) {
      arcade.console().back();
    }
  }

  @Override
  public void draw(Canvas canvas) {
    camera.machine().draw(canvas);
    Hud.hints(
        canvas,
        Hud.item("DEMO", ""),
        Hud.item("Enter", "take over"),
        Hud.item("Any other key", "back"));
  }

  @Override
  public Help help() {
    return Help.of(
        "Demo",
        "The autopilot is playing "
            + game.title()
            + ". A demo is not kept, and a game that you take over is not ranked.",
        "Enter",
        "take over from here",
        "Any other key",
        "go back");
  }

  @Override
  public Size size() {
    return camera.machine().size();
  }
}
