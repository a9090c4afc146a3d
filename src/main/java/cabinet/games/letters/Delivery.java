package cabinet.games.letters;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.api.Status;
import cabinet.api.Stored;
import cabinet.api.Text;
import cabinet.kit.Field;
import cabinet.kit.Intermission;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Words to type and dock against the clock. Each level brings longer words and more rocks. */
@Stored("delivery")
final class Delivery implements LetterMoverState {
  static final int ROCK_WIDTH = 2;

  /** How many columns wider than its word a dock is. */
  static final int SLACK = 4;

  private static final int WORDS_PER_LEVEL = 3;

  final Flight ship = new Flight(Field.SIZE.rows() / 2, Field.SIZE.columns() / 2);
  final List<Flight> rocks = new ArrayList<>();
  final Intermission intermission = new Intermission();
  String word = "";
  String typed = "";

  /** The leftmost cell inside the dock. */
  Cell dock;

  int millisLeft;
  int delivered;
  long score;

  private final Dice dice;
  private final Difficulty difficulty;
  private boolean flawless;

  Delivery(Dice dice, Difficulty difficulty) {
    this.dice = dice;
    this.difficulty = difficulty;
    millisLeft = difficulty.pick(75_000, 60_000, 45_000);
    nextWord();
  }

  int level() {
    return 1 + delivered / WORDS_PER_LEVEL;
  }

  /** Until it has a letter, the ship is just its caret. */
  int width() {
    return Math.max(1, typed.length());
  }

  boolean isInDock() {
    return ship.row() == dock.row()
        && ship.column() >= dock.column()
        && ship.column() <= dock.column() + SLACK;
  }

  boolean isSlow() {
    return Math.abs(ship.across) <= 1 && Math.abs(ship.down) <= 1;
  }

  @Override
  public Status status() {
    return millisLeft > 0
        ? Status.playing(score)
        : Status.lost(score, "Time is up, after " + Text.count(delivered, "word") + ".");
  }

  @Override
  public void tick(List<LetterMoverCommand> commands, Consumer<Event> events) {
    if (intermission.holds(LetterMover.PACE, !commands.isEmpty())) {
      return;
    }
    commands.forEach(command -> apply(command, events));
    // The ship and the rocks move in turn, so that neither can slip through the other.
    ship.coast();
    collide(events);
    rocks.forEach(Flight::coast);
    collide(events);
    if (typed.equals(word) && isInDock() && isSlow()) {
      deliver(events);
    }
    millisLeft = Math.max(0, millisLeft - LetterMover.PACE.millis());
    if (millisLeft <= 5000 && millisLeft % 1000 == 0) {
      events.accept(millisLeft == 0 ? Sound.DEATH : Sound.ALERT);
    }
  }

  private void apply(LetterMoverCommand command, Consumer<Event> events) {
    switch (command) {
      case LetterMoverCommand.Type(char letter) when typed.length() < word.length() -> {
        typed += Character.toLowerCase(letter);
        flawless &= word.startsWith(typed);
        events.accept(word.startsWith(typed) ? Sound.BLIP : Sound.WRONG);
      }
      case LetterMoverCommand.Erase _ -> dropLetter();
      case LetterMoverCommand.Thrust(Direction way) -> ship.thrust(way);
      case LetterMoverCommand.Type _, LetterMoverCommand.Finish _ -> {}
    }
  }

  private void dropLetter() {
    typed = typed.substring(0, Math.max(0, typed.length() - 1));
  }

  private void collide(Consumer<Event> events) {
    for (int i = 0; i < rocks.size(); i++) {
      Flight rock = rocks.get(i);
      if (!typed.isEmpty() && ship.overlaps(width(), rock, ROCK_WIDTH)) {
        dropLetter();
        events.accept(new LetterMoverCue.RockHit(rock.cell()));
        events.accept(Sound.HIT);
        rocks.set(i, newRock());
      }
    }
  }

  /** The time that a word earns shrinks on the later levels, so that every game has an end. */
  private void deliver(Consumer<Event> events) {
    int prize = 10 * word.length() * (flawless ? 2 : 1);
    int seconds = Math.max(1, difficulty.pick(10, 8, 6) - Math.max(0, level() - 6));
    score += prize;
    millisLeft += 1000 * seconds;
    Cell middle = new Cell(dock.row(), dock.column() + (word.length() + SLACK) / 2);
    events.accept(new LetterMoverCue.Delivered(middle, prize, seconds));
    events.accept(++delivered % WORDS_PER_LEVEL == 0 ? Sound.LEVEL_UP : Sound.PICK_UP);
    ship.across = 0;
    ship.down = 0;
    nextWord();
  }

  private void nextWord() {
    List<String> words =
        WordList.ofLength(Math.min(WordList.LONGEST, WordList.SHORTEST + level() - 1));
    word = dice.pick(words.stream().filter(other -> !other.equals(word)).toList());
    typed = "";
    flawless = true;
    do {
      dock =
          new Cell(
              dice.between(2, Field.SIZE.rows() - 2),
              dice.between(2, Field.SIZE.columns() - word.length() - SLACK - 2));
    } while (Math.abs(dock.column() - ship.column()) < 15);
    while (rocks.size() < Math.min(24, level() * difficulty.pick(1, 2, 3))) {
      rocks.add(newRock());
    }
  }

  /** A rock appears far from the ship's row, and drifts at a slant. */
  private Flight newRock() {
    Flight rock =
        new Flight(
            (ship.row() + dice.between(7, 15)) % Field.SIZE.rows(),
            dice.below(Field.SIZE.columns()));
    rock.thrust(dice.oneIn(2) ? Direction.EAST : Direction.WEST);
    rock.thrust(dice.pick(List.of(Direction.NORTH, Direction.SOUTH)));
    return rock;
  }
}
