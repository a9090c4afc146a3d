package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.Replay;
import cabinet.kernel.Ticker;
import cabinet.kernel.ranking.Seed;
import java.util.Map;

/** A game's autopilot at play, game after game. Nothing is stored unless the player takes over. */
final class DemoScreen<S, C> implements Screen {
  private static final int TYPING_MILLIS = 250;
  private static final int INTERVAL_MILLIS = 2500;
  private static final Action TAKE_OVER =
      Action.of("take-over", "take over", Key.ENTER).explained("take over from here");

  private final Navigator navigator;
  private final InstalledGame<S, C> game;
  private final Map<String, String> options;
  private final Ticker ticker;
  private Recorder<S, C> recorder;
  private AttachedView<S, C> view;
  private AutopilotDriver<S> pilot;

  DemoScreen(Navigator navigator, InstalledGame<S, C> game) {
    this.navigator = navigator;
    this.game = game;
    options = navigator.kernel().settings().options(game.description());
    ticker = new Ticker(navigator.console()::now);
    begin();
  }

  private void begin() {
    recorder = new Recorder<>(game, game.setUp(Seed.random().value(), options, false, _ -> {}));
    view = recorder.machine().attach(0);
    pilot = new AutopilotDriver<>(recorder.machine(), 0, view);
  }

  @Override
  public long wakeAt() {
    return ticker.due();
  }

  @Override
  public void wake() {
    if (recorder.machine().status().isOver()) {
      begin();
    }
    Machine<S, C> machine = recorder.machine();
    pilot.fly();
    if (machine.canStep()) {
      recorder.step(navigator.console().speaker());
    }
    ticker.beat(
        machine.status().isOver()
            ? INTERVAL_MILLIS
            : machine.pace().isRealTime() ? machine.pace().millis() : TYPING_MILLIS);
  }

  @Override
  public KeyMap keys() {
    return new KeyMap()
        .onlyIf(
            !recorder.machine().status().isOver(),
            TAKE_OVER,
            () -> {
              Replay<S, C> replay = recorder.replay();
              navigator.takeOver(new Playback<>(replay, replay.ticks()));
            })
        .on(ScreenActions.BACK, navigator.console()::back);
  }

  @Override
  public void handle(Input input) {
    if (input instanceof Input.Press) {
      navigator.console().back();
    }
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
    keys().drawHints(canvas, Hud.item("DEMO", ""));
  }

  @Override
  public Help help() {
    return new Help(
        "Demo",
        "The autopilot is playing "
            + game.title()
            + ". A demo is not kept, and a game that you take over is not ranked. Any other key goes back.");
  }

  @Override
  public Size size() {
    return view.size();
  }
}
