package cabinet.tools.calcula;

import static java.util.stream.Collectors.joining;

import cabinet.api.Canvas;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Pupil;
import cabinet.api.Size;
import cabinet.console.Arcade;
import cabinet.console.Help;
import cabinet.console.Screen;
import cabinet.console.Theme;
import cabinet.games.calcula.Deed;
import cabinet.games.calcula.Quest;
import cabinet.kernel.Machine;
import cabinet.kernel.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The reception on a full screen. It reminds a child of the names that have played here. */
public final class ReceptionScreen implements Screen {
  private static final int NAMES_ROW = 12;
  private static final int NAMES_COLUMN = 30;

  private final Arcade arcade;
  private final Reception reception;
  private final Consumer<Run<Quest, Deed>> admitted;
  private final String names;

  private ReceptionScreen(Arcade arcade, Reception reception, Consumer<Run<Quest, Deed>> admitted) {
    this.arcade = arcade;
    this.reception = reception;
    this.admitted = admitted;
    names = reception.pupils().stream().map(Pupil::name).collect(joining(", "));
  }

  /** Opens the pupil's game, by way of this screen if there is anything to ask. */
  public static void open(Arcade arcade, Reception reception, Consumer<Run<Quest, Deed>> admitted) {
    reception
        .admit()
        .ifPresentOrElse(
            admitted,
            () -> arcade.console().open(new ReceptionScreen(arcade, reception, admitted)));
  }

  @Override
  public void draw(Canvas canvas) {
    reception.desk().draw(canvas);
    if (!names.isEmpty()) {
      Canvas line =
          canvas.area(NAMES_ROW, NAMES_COLUMN, new Size(1, canvas.columns() - NAMES_COLUMN - 1));
      line.centred(0, line.cut("Heroes so far: " + names, line.columns()), Theme.KEY);
    }
  }

  @Override
  public void handle(Input input) {
    Machine<Quest, Deed> desk = reception.desk();
    List<Event> events = new ArrayList<>();
    desk.feed(input);
    if (desk.canStep()) {
      desk.step(events::add);
      reception
          .admit()
          .ifPresent(run -> {
            arcade.console().back();
            admitted.accept(run);
          });
    }
    if (input.is(Key.ESCAPE) || events.contains(new Event.Leave())) {
      arcade.console().back();
    }
  }

  @Override
  public Help help() {
    return Help.of(
        "Who is playing?",
        "Type your name. If you have played before, your latest game goes on.",
        "Enter",
        "go on",
        "Esc",
        "leave");
  }
}
