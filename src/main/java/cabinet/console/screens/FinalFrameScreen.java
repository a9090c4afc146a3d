package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.Screen;
import cabinet.engine.AttachedView;

/**
 * The last picture of a game that was played alone, held for two seconds before the console ends.
 */
final class FinalFrameScreen implements Screen {
  private static final int HOLD_MILLIS = 2000;

  private final Console console;
  private final AttachedView<?, ?> view;
  private final Status status;
  private final Size smallest;
  private final Runnable rewind;
  private final long falls;

  FinalFrameScreen(
      Console console, AttachedView<?, ?> view, Status status, Size smallest, Runnable rewind) {
    this.rewind = rewind;
    this.console = console;
    this.view = view;
    this.status = status;
    this.smallest = smallest;
    falls = console.after(HOLD_MILLIS);
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
    Hud.hints(canvas, Hud.item("Tab", "rewind"), Hud.item("Esc", "leave"));
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ESCAPE)) {
      console.back();
    } else if (input.is(Key.TAB)) {
      rewind.run();
    }
  }

  @Override
  public Help help() {
    return Help.of("The game is over", status.remark(), "Tab", "rewind", "Esc", "leave at once");
  }

  @Override
  public Size size() {
    return view.size();
  }

  @Override
  public Size smallest() {
    return smallest;
  }

  @Override
  public long wakeAt() {
    return falls;
  }

  @Override
  public void wake() {
    console.back();
  }
}
