package cabinet.engine.contract;

import static java.util.stream.Collectors.joining;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.ConsoleActions;
import cabinet.api.Description;
import cabinet.api.Device;
import cabinet.api.Game;
import cabinet.api.Key;
import cabinet.api.Observation;
import cabinet.api.Option;
import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.Options;
import cabinet.engine.Simulation;
import cabinet.engine.codec.CodecException;
import cabinet.engine.recording.RunCodec;
import cabinet.render.Cells;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What every game must do for the console to save, rewind and replay it, checked by random play.
 */
public final class Contract<S, C> {
  private static final int SEEDS = 4;
  private static final int TICKS = 400;
  private static final int PILOTED_TICKS = 4000;
  private static final List<Look> LOOKS =
      List.of(Look.FULL, Look.PLAIN, new Look(Look.Colours.SIXTEEN, false));

  /** One promise. Checking it throws a {@link ContractViolation} if the game does not keep it. */
  public record Clause(String name, Runnable test) {
    public void check() {
      try {
        test.run();
      } catch (ContractViolation breach) {
        throw breach;
      } catch (CodecException unstorable) {
        throw new ContractViolation(
            "The game cannot be saved. " + unstorable.getMessage(), unstorable);
      } catch (RuntimeException | StackOverflowError | LinkageError fault) {
        throw new ContractViolation("The game threw " + fault + placeOf(fault), fault);
      }
    }

    /** The innermost line of the game's own code. */
    private static String placeOf(Throwable fault) {
      return Stream.of(fault.getStackTrace())
          .filter(
              frame -> !frame.getClassName().matches("(java|jdk|sun|org|cabinet\\.(?!games)).*"))
          .findFirst()
          .map(frame -> " at " + frame.getFileName() + ", line " + frame.getLineNumber() + ".")
          .orElse(".");
    }
  }

  private final InstalledGame<S, C> installed;

  public Contract(InstalledGame<S, C> installed) {
    this.installed = installed;
  }

  public List<Clause> clauses() {
    List<Clause> clauses =
        new ArrayList<>(
            List.of(
                new Clause("its description fits the menu", this::describesItself),
                new Clause("no input makes it throw, under any option", this::takesAnyInput),
                new Clause("the same seed and input give the same game", this::repeatsItself),
                new Clause(
                    "saving and restoring at any tick changes nothing", this::survivesSaving),
                new Clause("drawing and reading input change nothing", this::onlyStepsChangeIt),
                new Clause(
                    "its actions have names and keys of their own", this::declaresItsActions),
                new Clause("what a seat observes does not depend on the dice", this::hidesTheDice),
                new Clause("everything fits 80 x 24", this::fitsTheScreen)));
    if (installed.game().autopilot().isPresent()) {
      clauses.add(new Clause("the autopilot beats doing nothing", this::pilotHelps));
      clauses.add(
          new Clause(
              "a game that the autopilot plays can be saved and drawn", this::survivesGoodPlay));
      clauses.add(new Clause("the autopilot does not look at the dice", this::pilotIsHonest));
    }
    return clauses;
  }

  /** The hashes at the end of some random games, for comparing with those of another JVM. */
  public String fingerprint() {
    return LongStream.range(0, SEEDS)
        .mapToObj(seed -> trial(seed).play(TICKS, () -> {}).hash())
        .collect(joining(" "));
  }

  private void describesItself() {
    Description game = installed.description();
    require(
        game.id().matches("[a-z][a-z0-9-]{0,31}"),
        "The id must be small letters, digits and hyphens, 32 at most.");
    require(
        !game.title().isBlank() && game.title().length() <= 24,
        "The title must have 1 to 24 characters.");
    require(
        new Frame(new Size(1, 36), Look.PLAIN).canvas().wrap(game.blurb()).size() <= 4,
        "The blurb must fit four lines of 36 characters.");
    require(
        installed.controls(installed.game().actions(), Device.TERMINAL).size() <= 14,
        "The help has room for 14 controls.");
    require(
        game.pace().millis() == 0 || game.pace().millis() >= 10,
        "The fastest pace is a tick every 10 ms.");
    for (Option option : game.options()) {
      require(
          Options.check(option, option.preset()).equals(option.preset()),
          "The option " + option.key() + " must accept its own preset.");
    }
  }

  private void declaresItsActions() {
    List<Action> actions = installed.game().actions();
    for (Action action : actions) {
      require(
          action.name().matches("[a-z][a-z0-9-]*")
              && actions.stream().filter(other -> other.name().equals(action.name())).count() == 1,
          "The action '"
              + action
              + "' needs a name of its own, of small letters, digits and hyphens.");
    }
    eachTrial(trial ->
        trial.play(
            TICKS,
            () -> {
              List<Key> keys =
                  Stream.concat(
                          trial.view().actions().stream(),
                          Stream.of(
                              ConsoleActions.PAUSE, ConsoleActions.REWIND, ConsoleActions.HELP))
                      .flatMap(action -> action.keys().stream())
                      .toList();
              keys.forEach(key ->
                  require(
                      keys.indexOf(key) == keys.lastIndexOf(key),
                      "The key "
                          + key.name()
                          + " would do two things at once. Esc, Tab and F1 are the console's."));
            }));
  }

  private void hidesTheDice() {
    Game<S, C> game = installed.game();
    RandomGame<S, C> trial = trial(1);
    trial.play(
        TICKS,
        () -> {
          for (int seat = 0; seat < trial.machine().seats(); seat++) {
            Optional<Observation> seen = game.observe(trial.machine().state(), seat);
            require(
                seen.isEmpty()
                    || seen.map(Observation::fields)
                        .equals(
                            game.observe(trial.codec().withOtherDice(trial.machine()), seat)
                                .map(Observation::fields)),
                "An observation depends on dice that have not been rolled yet.");
          }
        });
  }

  private void takesAnyInput() {
    for (Option option : installed.description().options()) {
      for (String value :
          option instanceof Option.Choice choice ? choice.values() : List.<String>of()) {
        RandomGame<S, C> trial =
            new RandomGame<>(installed, Map.of(option.key(), value), value.hashCode());
        trial.play(TICKS, () -> trial.view().picture(Look.FULL));
      }
    }
    LongStream.range(SEEDS, 5 * SEEDS).forEach(seed -> trial(seed).play(5 * TICKS, () -> {}));
  }

  private void repeatsItself() {
    require(
        fingerprint().equals(fingerprint()),
        "Two games with the same seed and keys came out differently. Take all chance from setup.dice(), never from Math.random or the clock, and keep nothing in static fields.");
  }

  private void survivesSaving() {
    eachTrial(trial -> {
      for (int i = 0; i < TICKS && !trial.isOver(); i++) {
        trial.press();
        stepBesideACopy(trial.machine(), trial.codec());
      }
    });
  }

  private void survivesGoodPlay() {
    RandomGame<S, C> trial = trial(1);
    AutopilotDriver<S> pilot = new AutopilotDriver<>(trial.machine(), 0, trial.view());
    for (int i = 0; i < PILOTED_TICKS && !trial.isOver(); i++) {
      pilot.fly();
      if (i % 5 == 0) {
        stepBesideACopy(trial.machine(), trial.codec());
        drawWatched(trial, LOOKS.get(i % LOOKS.size()));
      } else {
        trial.step();
      }
    }
    drawWatched(trial, Look.FULL);
  }

  /** Takes a step, and the same step, by way of its stored commands, in a copy from a snapshot. */
  private void stepBesideACopy(Machine<S, C> machine, RunCodec<S, C> codec) {
    Machine<S, C> copy = codec.restore(codec.snapshot(machine));
    if (machine.canStep()) {
      List<Seated<C>> commands = codec.commands(codec.move(0, machine.step(_ -> {})));
      try {
        copy.apply(commands, _ -> {});
      } catch (RuntimeException onlyInTheCopy) {
        throw codec.firstInexactField(machine).isPresent()
            ? wentDifferently(machine, codec)
            : onlyInTheCopy;
      }
    }
    if (!codec.hash(copy).equals(codec.hash(machine)) || !copy.status().equals(machine.status())) {
      throw wentDifferently(machine, codec);
    }
  }

  private ContractViolation wentDifferently(Machine<S, C> machine, RunCodec<S, C> codec) {
    return new ContractViolation(
        "A game that was saved and restored went differently at tick "
            + machine.ticks()
            + ". Keep all that changes in the state's fields, and never hold one changing object in two of them."
            + codec.firstInexactField(machine).map(suspect -> " " + suspect).orElse(""));
  }

  private void onlyStepsChangeIt() {
    eachTrial(trial -> {
      for (int i = 0; i < TICKS && !trial.isOver(); i++) {
        String before = trial.hash();
        trial.press();
        require(
            trial.hash().equals(before),
            "interpret changed the state. It may only return a command; let step make the change.");
        trial.view().picture(LOOKS.get(i % LOOKS.size()));
        require(
            trial.hash().equals(before),
            "draw changed the state. It may only read it, and may not roll the dice.");
        trial.step();
      }
    });
  }

  private void fitsTheScreen() {
    eachTrial(trial -> trial.play(TICKS, () -> LOOKS.forEach(look -> drawWatched(trial, look))));
  }

  private static void drawWatched(RandomGame<?, ?> trial, Look look) {
    Frame frame = new Frame(Size.STANDARD, look);
    trial.view().draw(new BoundsCheckingCanvas(frame.canvas()));
    require(
        LongStream.of(frame.cells()).anyMatch(cell -> cell != Cells.BLANK),
        "The screen is empty at tick " + trial.machine().ticks() + ".");
  }

  private void pilotHelps() {
    long piloted = 0;
    long idle = 0;
    for (long seed = 0; seed < SEEDS; seed++) {
      Setup setup = installed.setUp(seed, Map.of(), false, _ -> {});
      piloted +=
          new Simulation<>(installed, setup)
              .withAutopilot()
              .run(PILOTED_TICKS)
              .machine()
              .status()
              .score();
      idle += new Simulation<>(installed, setup).run(PILOTED_TICKS).machine().status().score();
    }
    require(
        piloted > idle,
        "The autopilot scored " + piloted + ", and pressing nothing scored " + idle + ".");
  }

  /** A second autopilot, shown the same game with other dice, must press the same keys. */
  private void pilotIsHonest() {
    RandomGame<S, C> trial = trial(1);
    Autopilot<S> shown = installed.game().autopilot().orElseThrow();
    Autopilot<S> misled = installed.game().autopilot().orElseThrow();
    for (int i = 0; i < TICKS && !trial.isOver(); i++) {
      Optional<Key> key = shown.press(trial.machine().state());
      require(
          key.equals(misled.press(trial.codec().withOtherDice(trial.machine()))),
          "The autopilot's keys depend on dice that have not been rolled yet.");
      key.ifPresent(pressed -> trial.view().feed(pressed.press()));
      trial.step();
    }
  }

  private RandomGame<S, C> trial(long seed) {
    return new RandomGame<>(installed, Map.of(), seed);
  }

  private void eachTrial(Consumer<RandomGame<S, C>> test) {
    LongStream.range(0, SEEDS).mapToObj(this::trial).forEach(test);
  }

  private static void require(boolean kept, String otherwise) {
    if (!kept) {
      throw new ContractViolation(otherwise);
    }
  }
}
