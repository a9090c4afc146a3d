package cabinet.engine.recording;

import cabinet.api.Outcome;
import cabinet.api.Status;
import cabinet.engine.Machine;

/** How far a run has come: all that lists need, so that they decode no snapshot. */
public record Tally(long ticks, long playedMillis, long score, Outcome outcome, Ranking ranking) {
  public static Tally of(Machine<?, ?> machine, long playedMillis, Ranking ranking) {
    Status status = machine.status();
    return new Tally(
        machine.ticks(),
        playedMillis,
        status.score(),
        status.outcome(),
        switch (status.merit()) {
          case EARNED ->
              status.isOver() && status.score() <= 0 ? ranking.or(Ranking.NO_SCORE) : ranking;
          case CHEATED -> Ranking.CHEATED;
          case FOR_FUN -> Ranking.FOR_FUN;
        });
  }

  public Tally unranked(Ranking reason) {
    return new Tally(ticks, playedMillis, score, outcome, ranking.or(reason));
  }
}
