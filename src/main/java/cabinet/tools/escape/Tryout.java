package cabinet.tools.escape;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.Metronome;
import cabinet.console.Screen;
import cabinet.games.escape.Campaign;
import cabinet.games.escape.Escape;
import cabinet.games.escape.Getaway;
import cabinet.games.escape.Order;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Machine;
import cabinet.kernel.Seed;
import java.util.Map;

/** A draft in play, with nothing stored. Its end, or Esc, goes back to the editor. */
final class Tryout implements Screen {
  private static final int LINGER_MILLIS = 1500;

  private final Console console;
  private final Machine<Getaway, Order> machine;
  private final Metronome metronome;

  Tryout(Console console, Draft draft) {
    this.console = console;
    machine =
        Machine.start(
            Cartridge.of(new Escape()),
            new Setup(
                Seed.random().value(),
                Map.of(),
                Map.of(Campaign.BOARD_FILE, draft.toText()),
                false));
    metronome = new Metronome(console);
  }

  @Override
  public long wakeAt() {
    return metronome.due();
  }

  @Override
  public void wake() {
    if (machine.status().isOver()) {
      console.back();
      console.tell(machine.status().remark());
      return;
    }
    machine.step(console.speaker());
    metronome.beat(machine.status().isOver() ? LINGER_MILLIS : machine.pace().millis());
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ESCAPE) || input.is('y')) {
      console.back();
    } else {
      machine.feed(input);
    }
  }

  @Override
  public void draw(Canvas canvas) {
    machine.draw(canvas);
    Hud.hints(
        canvas,
        Hud.item("TEST", ""),
        Hud.item("Arrows", "steer"),
        Hud.item("r", "stop"),
        Hud.item("Esc", "back to the editor"));
  }

  @Override
  public Help help() {
    return Help.of(
        "Test play",
        "Your board, as a player would meet it. Nothing is stored.",
        "Arrows, WASD",
        "steer",
        "r",
        "stop",
        "Esc",
        "back to the editor");
  }

  @Override
  public Size size() {
    return machine.size();
  }
}
