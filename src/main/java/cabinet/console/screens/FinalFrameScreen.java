package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.ConsoleActions;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.engine.AttachedView;

/**
 * The last picture of a game that was played alone, held for two seconds before the console ends.
 */
final class FinalFrameScreen implements Screen {
  private static final int HOLD_MILLIS = 2000;
  private static final Action LEAVE =
      Action.of("leave", "leave", Key.ESCAPE).explained("leave at once");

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
    keys().drawHints(canvas);
  }

  @Override
  public KeyMap keys() {
    return new KeyMap().on(ConsoleActions.REWIND, rewind).on(LEAVE, console::back);
  }

  @Override
  public Help help() {
    return new Help("The game is over", status.remark());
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
