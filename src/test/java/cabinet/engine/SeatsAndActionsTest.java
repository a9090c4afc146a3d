package cabinet.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.ConsoleActions;
import cabinet.api.Description;
import cabinet.api.Device;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Legend;
import cabinet.api.Observation;
import cabinet.api.Pace;
import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.engine.contract.Contract;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.Verifier;
import cabinet.render.Look;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The optional parts of the contract, on a game that has them all. */
class SeatsAndActionsTest {
  /** Two people pull at a rope, each for as long as they hold their key. */
  static final class TugOfWar implements Game<TugOfWar.Rope, TugOfWar.Pull> {
    static final Action PULL = Action.toward(Direction.WEST, "pull").held("tug");
    static final Action HEAVE = Action.of("heave", "heave", Key.SPACE).held("heave");

    static final class Rope {
      final int[] pulled = new int[2];
    }

    record Pull(int strength) {}

    record Creak(int seat) implements Event.Cue {}

    @Override
    public Description description() {
      return new Description(
          "tug", "Tug of War", "Pull.", List.of(), List.of(), Pace.every(100), 1, 1);
    }

    @Override
    public List<Action> actions() {
      return List.of(PULL, HEAVE);
    }

    @Override
    public int mostSeats() {
      return 2;
    }

    @Override
    public int seats(Rope rope) {
      return 2;
    }

    @Override
    public Rope start(Setup setup) {
      return new Rope();
    }

    @Override
    public void step(Rope rope, List<Pull> pulls, Consumer<Event> events) {
      stepSeats(rope, Seated.all(0, pulls), events);
    }

    @Override
    public void stepSeats(Rope rope, List<Seated<Pull>> pulls, Consumer<Event> events) {
      for (Seated<Pull> pull : pulls) {
        rope.pulled[pull.seat()] += pull.command().strength();
        events.accept(new Creak(pull.seat()));
      }
    }

    @Override
    public Status status(Rope rope) {
      return Status.playing(score(rope, 0));
    }

    @Override
    public long score(Rope rope, int seat) {
      return rope.pulled[seat];
    }

    @Override
    public Optional<Observation> observe(Rope rope, int seat) {
      return Optional.of(
          new Observation()
              .with("mine", rope.pulled[seat])
              .with("knot", new Cell(0, rope.pulled[1] - rope.pulled[0])));
    }

    @Override
    public Optional<Autopilot<Rope>> autopilot() {
      return Optional.of(_ -> Optional.of(Key.LEFT));
    }

    @Override
    public View<Rope, Pull> view() {
      return new View<>() {
        private long now;
        private long creakedAt = -99;

        @Override
        public Optional<Pull> act(Rope rope, Action action) {
          return Optional.of(new Pull(action.equals(HEAVE) ? 10 : 1));
        }

        @Override
        public List<Pull> hold(Rope rope, List<Action> held) {
          return held.stream().flatMap(action -> act(rope, action).stream()).toList();
        }

        @Override
        public void follow(Rope rope, long ticks, List<Event> events) {
          now = ticks;
          creakedAt = events.isEmpty() ? creakedAt : ticks;
        }

        @Override
        public int memoryMillis() {
          return 500;
        }

        @Override
        public void draw(Rope rope, Canvas canvas) {
          canvas.text(0, 0, now - creakedAt < 5 ? "Creak!" : "Quiet.", Style.PLAIN);
          Hud.hints(canvas, ConsoleActions.after(actions()));
        }
      };
    }
  }

  private static final InstalledGame<TugOfWar.Rope, TugOfWar.Pull> GAME =
      InstalledGame.of(new TugOfWar());

  private final Recorder<TugOfWar.Rope, TugOfWar.Pull> recorder =
      new Recorder<>(GAME, GAME.setUp(1, Map.of(), false, _ -> {}));
  private final Machine<TugOfWar.Rope, TugOfWar.Pull> machine = recorder.machine();

  private int[] after(int ticks) {
    IntStream.range(0, ticks).forEach(_ -> recorder.step(_ -> {}));
    return machine.state().pulled;
  }

  @Test
  void itKeepsTheContractAndAutopilotsFillEverySeat() {
    new Contract<>(GAME).clauses().forEach(Contract.Clause::check);
    assertThat(new Simulation<>(recorder).withAutopilot().run(5).scores()).containsExactly(5L, 5L);
    assertThat(new TugOfWar().observe(machine.state(), 1).orElseThrow().fields())
        .containsExactly(Map.entry("mine", 5), Map.entry("knot", List.of(0, 0)));
  }

  @Test
  void eachViewMovesOnlyItsOwnSeatAndTheRecordingKnowsWhich() throws IOException {
    machine.attach(1).feed(Key.SPACE.press());
    machine.attach(0).feed(Key.of('A').press());
    machine.attachSpectator().feed(Key.SPACE.press());
    assertThat(after(1)).containsExactly(1, 10);
    assertThatThrownBy(() -> machine.attach(2)).isInstanceOf(IndexOutOfBoundsException.class);

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ReplayFile.write(recorder.replay(), file);
    assertThatNoException()
        .isThrownBy(() ->
            Verifier.verify(
                ReplayFile.read(
                    new ByteArrayInputStream(file.toByteArray()), new Catalogue(List.of(GAME)))));
  }

  @Test
  void aHeldActionOutlastsTapsOfOthersAndEndsWithAnInterruption() {
    AttachedView<?, ?> view = machine.attach(0).on(Device.WINDOW);
    view.feed(Key.SPACE.press());
    view.feed(Key.SPACE.press());
    assertThat(after(2)).containsExactly(20, 0);

    view.feed(Key.LEFT.press());
    view.feed(new Input.Release(Key.LEFT));
    assertThat(after(3)).containsExactly(51, 0);

    view.letGo();
    assertThat(after(3)).containsExactly(51, 0);
  }

  @Test
  void hintsAndHelpAreTrueOfTheDevice() {
    AttachedView<?, ?> view = machine.attach(0);
    assertThat(view.picture(Look.PLAIN).toString())
        .contains("Left tug  Space heave  Esc pause  F1 help");
    view.feed(new Input.Release(Key.ENTER));
    assertThat(view.picture(Look.PLAIN).toString()).contains("Left pull");

    List<Action> actions =
        Stream.concat(
                Action.steering("turn").stream(),
                Stream.of(Action.of("quit", "quit", Key.control('c'))))
            .toList();
    assertThat(Legend.help(actions, Device.TERMINAL))
        .extracting(Description.Control::keys)
        .containsExactly("Arrows, WASD", "Ctrl-C");
    assertThat(Legend.help(actions, Device.BROWSER))
        .extracting(Description.Control::keys)
        .containsExactly("Arrows, WASD");
  }

  @Test
  void anEffectFromBeforeASnapshotShowsAfterASeek() {
    after(18);
    machine.attach(0).feed(Key.LEFT.press());
    after(20);
    Playback<?, ?> playback = new Playback<>(recorder.replay(), 21);

    assertThat(playback.view().picture(Look.PLAIN).toString()).contains("Creak!");
    playback.seek(30);
    assertThat(playback.view().picture(Look.PLAIN).toString()).contains("Quiet.");
  }
}
