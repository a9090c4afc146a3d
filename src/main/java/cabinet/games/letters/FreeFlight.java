package cabinet.games.letters;

import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.api.Status;
import cabinet.api.Stored;
import cabinet.kit.Field;
import java.util.List;
import java.util.function.Consumer;

/** The toy: any text, flown anywhere. Once it is as wide as the screen, typing writes over it. */
@Stored("free")
final class FreeFlight implements LetterMoverState {
  final Flight ship = new Flight(Field.SIZE.rows() / 2, Field.SIZE.columns() / 2);
  String text = "A";
  private int overwritten;
  private boolean finished;

  @Override
  public void tick(List<LetterMoverCommand> commands, Consumer<Event> events) {
    for (LetterMoverCommand command : commands) {
      switch (command) {
        case LetterMoverCommand.Type(char letter) -> type(letter);
        case LetterMoverCommand.Erase _ -> text = text.substring(0, Math.max(1, text.length() - 1));
        case LetterMoverCommand.Thrust(Direction way) -> ship.thrust(way);
        case LetterMoverCommand.Finish _ -> finished = true;
      }
      events.accept(Sound.BLIP);
    }
    ship.coast();
  }

  @Override
  public Status status() {
    return (finished
            ? Status.won(text.length(), "A smooth flight.")
            : Status.playing(text.length()))
        .forFun();
  }

  private void type(char letter) {
    if (text.length() < Field.SIZE.columns()) {
      text += letter;
    } else {
      text = text.substring(0, overwritten) + letter + text.substring(overwritten + 1);
      overwritten = (overwritten + 1) % text.length();
    }
  }
}
