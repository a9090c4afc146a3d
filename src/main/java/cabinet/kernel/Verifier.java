package cabinet.kernel;

import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Plays a film again from its set-up and commands alone, and holds it to all that it claims. */
public final class Verifier<S, C> {
  /** A state can grow between snapshots, so it is measured again after so many ticks. */
  private static final int MEASURE_EVERY = 512;

  private final Film<S, C> film;
  private final Codec<S, C> codec;
  private final Machine<S, C> machine;
  private final Workload workload;
  private final DoubleConsumer progress;
  private int stateSize;
  private int format;

  private Verifier(Film<S, C> film, DoubleConsumer progress) {
    this.film = film;
    this.progress = progress;
    workload = new Workload(film);
    codec = new Codec<>(film.cartridge(), film.recording().parts());
    Setup setup = film.setup();
    if (!Options.check(film.cartridge().game().description(), setup.options())
        .equals(setup.options())) {
      throw rejection("its options are not the game's");
    }
    machine = Machine.start(film.cartridge(), setup);
  }

  /** Returns if the film is true, and otherwise refuses it with the first thing that is not. */
  public static <S, C> void verify(Film<S, C> film) {
    verify(film, _ -> {});
  }

  /** The same, telling as it goes which share of the ticks has been played. */
  public static <S, C> void verify(Film<S, C> film, DoubleConsumer progress) {
    film.requireStart();
    if (!film.hasCurrentRules()) {
      throw new Refusal(
          "This replay was played under other rules of "
              + film.cartridge().title()
              + ", so it cannot be verified.");
    }
    try {
      new Verifier<>(film, progress).replay();
    } catch (Rejection | Workload.Excess refusal) {
      throw refusal;
    } catch (RuntimeException | StackOverflowError nonsense) {
      throw rejection("it holds something that the game cannot play");
    }
  }

  private void replay() {
    Deque<Move> moves = new ArrayDeque<>(film.recording().moves(0, film.ticks()));
    for (Snapshot snapshot : film.recording().snapshots(film.ticks())) {
      playUpTo(snapshot.tick(), moves);
      format = snapshot.format();
      if (!codec.hash(codec.restore(snapshot)).equals(codec.hash(machine))) {
        throw rejection(
            "its snapshot at tick " + snapshot.tick() + " is not what its commands lead to");
      }
      stateSize = Workload.sizeOf(snapshot);
    }
    playUpTo(film.ticks(), moves);
    Status status = machine.status();
    if (status.score() != film.tally().score() || status.outcome() != film.tally().outcome()) {
      throw rejection(
          "it claims "
              + result(film.tally().outcome(), film.tally().score())
              + ", but its commands lead to "
              + result(status.outcome(), status.score()));
    }
  }

  private void playUpTo(long tick, Deque<Move> moves) {
    while (machine.ticks() < tick) {
      if (machine.status().isOver()) {
        throw rejection("it goes on after the game has ended, at tick " + machine.ticks());
      }
      boolean due = !moves.isEmpty() && moves.element().tick() == machine.ticks();
      List<C> commands = due ? codec.commands(moves.remove(), format) : List.of();
      if ((machine.ticks() + 1) % MEASURE_EVERY == 0) {
        stateSize = Workload.sizeOf(codec.snapshot(machine));
        workload.foresee(stateSize, tick - machine.ticks());
      }
      workload.count(stateSize, commands.size());
      machine.apply(commands, _ -> {});
      progress.accept((double) machine.ticks() / film.ticks());
    }
  }

  private static String result(Outcome outcome, long score) {
    return "a score of " + score + " (" + Text.lower(outcome.name()) + ")";
  }

  private static Rejection rejection(String reason) {
    return new Rejection("This replay has been altered: " + reason + ".");
  }

  private static final class Rejection extends Refusal {
    Rejection(String message) {
      super(message);
    }
  }
}
