package cabinet.kernel;

import cabinet.api.Outcome;

/** How far a run has come: all that lists need, so that they decode no snapshot. */
public record Tally(long ticks, long playedMillis, long score, Outcome outcome, Ranking ranking) {}
