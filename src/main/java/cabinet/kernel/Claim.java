package cabinet.kernel;

/**
 * The right to write to a run. It lapses when anyone claims the run again, which raises the epoch.
 */
public record Claim(long run, long pid, long epoch) {}
