package cabinet.tools.calcula;

import static java.util.stream.Collectors.joining;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.screens.Navigator;
import cabinet.console.widgets.Theme;
import cabinet.engine.AttachedView;
import cabinet.engine.Machine;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.kernel.Run;
import cabinet.learning.model.Pupil;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Asks who is playing, on a full screen. It reminds a child of the names that have played here. */
public final class PupilSelectionScreen implements Screen {
  private static final int NAMES_ROW = 12;
  private static final int NAMES_COLUMN = 30;
  private static final Action LEAVE = Action.of("leave", "leave", Key.ESCAPE);

  private final Navigator navigator;
  private final PupilSelection selection;
  private final Consumer<Run<CalculaState, CalculaCommand>> admitted;
  private final AttachedView<CalculaState, CalculaCommand> view;
  private final String names;

  private PupilSelectionScreen(
      Navigator navigator,
      PupilSelection selection,
      Consumer<Run<CalculaState, CalculaCommand>> admitted) {
    this.navigator = navigator;
    this.selection = selection;
    this.admitted = admitted;
    view = selection.prompts().attach(0);
    names = selection.pupils().stream().map(Pupil::name).collect(joining(", "));
  }

  /** Opens the pupil's game, by way of this screen if there is anything to ask. */
  public static void open(
      Navigator navigator,
      PupilSelection selection,
      Consumer<Run<CalculaState, CalculaCommand>> admitted) {
    selection
        .openRun()
        .ifPresentOrElse(
            admitted,
            () ->
                navigator.console().open(new PupilSelectionScreen(navigator, selection, admitted)));
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
    if (!names.isEmpty()) {
      Canvas line =
          canvas.area(NAMES_ROW, NAMES_COLUMN, new Size(1, canvas.columns() - NAMES_COLUMN - 1));
      line.centred(0, line.cut("Heroes so far: " + names, line.columns()), Theme.KEY);
    }
  }

  @Override
  public KeyMap keys() {
    return new KeyMap().on(LEAVE, navigator.console()::back);
  }

  @Override
  public void handle(Input input) {
    Machine<CalculaState, CalculaCommand> prompts = selection.prompts();
    List<Event> events = new ArrayList<>();
    view.feed(input);
    if (prompts.canStep()) {
      prompts.step(events::add);
      selection
          .openRun()
          .ifPresent(run -> {
            navigator.console().back();
            admitted.accept(run);
          });
    }
    if (events.contains(new Event.Leave())) {
      navigator.console().back();
    }
  }

  @Override
  public Help help() {
    return new Help(
        "Who is playing?",
        "Type your name, and press Enter. If you have played before, your latest game goes on.");
  }
}
